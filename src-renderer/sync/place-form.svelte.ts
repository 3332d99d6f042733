import type { Input } from '../../src-main/api/operations.ts';
import type { SyncStatus } from '../../src-main/api/sync.ts';

type Place = NonNullable<SyncStatus['place']>;

/** What the user has entered for each kind of place. */
export class PlaceForm {
  kind = $state<Place['kind']>('folder');
  folder = $state('');
  s3 = $state({ bucket: '', endpoint: '', id: '', secret: '' });
  webdav = $state({ address: '', user: '', password: '' });

  constructor(place?: Place | null) {
    if (!place) return;
    this.kind = place.kind;
    const [name = '', endpoint = ''] = place.name.split('?endpoint=');
    if (place.kind === 'folder') this.folder = place.name;
    else if (place.kind === 'webdav') this.webdav.address = place.name;
    else {
      this.s3.bucket = name.replace('s3://', '');
      this.s3.endpoint = endpoint;
    }
  }

  /** Null while something is missing. */
  get input(): Input<'sync.start'> | null {
    if (this.kind === 'folder') return this.folder ? { target: this.folder } : null;
    if (this.kind === 'webdav') {
      const { address, user, password } = this.webdav;
      const credentials = { INKED_WEBDAV_USER: user, INKED_WEBDAV_PASSWORD: password };
      return address.trim() ? { target: withScheme('https', address), credentials } : null;
    }
    const { bucket, endpoint, id, secret } = this.s3;
    const credentials = {
      AWS_ENDPOINT_URL: endpoint,
      AWS_ACCESS_KEY_ID: id,
      AWS_SECRET_ACCESS_KEY: secret,
    };
    return bucket.trim() && id && secret ? { target: withScheme('s3', bucket), credentials } : null;
  }
}

const withScheme = (scheme: string, address: string): string =>
  address.includes('://') ? address : `${scheme}://${address.trim()}`;
