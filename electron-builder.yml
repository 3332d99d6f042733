# `npm run package` fills release/stage first, then runs electron-builder with this file.
appId: app.inked.desktop
productName: Inked
copyright: The Inked authors, AGPL-3.0
artifactName: Inked-${version}-${os}-${arch}.${ext}
directories:
  app: release/stage/app
  output: release
publish: null
icon: assets/icon.png

# A real Node cannot read app.asar, so all that it runs lies beside that.
extraResources:
  - from: release/stage/resources
    to: .
  - from: release/stage/packages/node_modules
    to: node_modules

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # Inked has no cookies, and this would ask for the keychain at each start.
  enableCookieEncryption: false
  resetAdHocDarwinSignature: true

mac:
  target: dmg
  category: public.app-category.productivity
  # Ad hoc, which is the least that Apple silicon will run.
  identity: '-'
  hardenedRuntime: false

win:
  target: nsis
nsis:
  oneClick: true
  perMachine: false
  deleteAppDataOnUninstall: false

linux:
  target: [tar.gz, deb]
  # The deb puts this name on PATH, where `inked` is the command line.
  executableName: inked-desktop
  category: Utility
  maintainer: The Inked authors
  synopsis: Long-term memory for AI assistants
  syncDesktopName: true
  desktop:
    entry:
      GenericName: Memory for AI assistants
      Keywords: memory;MCP;Claude;assistant;
