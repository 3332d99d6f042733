/** Invented memories of one person, for searches that must pick one out of many. */
export const peanutMemory = 'Is allergic to peanuts';
export const peanutQuestion = 'which snacks should I avoid?';

/** Two hundred others. Some are about food or health, and none says what not to eat. */
export const sampleMemories: string[] = `
Lives in a third-floor flat in Utrecht
Grew up on the coast of Northumberland
Works as a backend engineer at a shipping company
Has a younger sister called Imogen
Partner's name is Teodor, a primary school teacher
Has a greyhound called Biscuit
Birthday is on the ninth of March
Speaks English and Dutch, and a little Portuguese
Is left-handed
Wears glasses for reading
Prefers short answers with the conclusion first
Wants code examples in TypeScript
Dislikes emoji in work messages
Uses British spelling
Wants measurements in metric units
Writes dates as day, month, year
Likes to see two options before deciding
Asks for sources when a claim is surprising
Prefers tables to long bullet lists
Signs emails with just a first name
Edits code in Neovim with a light theme
Indents with two spaces
Uses fish as the login shell
Keeps dotfiles in a private repository
Rebases feature branches rather than merging them
Writes commit subjects in the imperative
Runs Fedora on the work laptop
Types on a split keyboard with brown switches
Uses pnpm for new projects
Likes tests to sit beside the code
The billing service is written in Go
Production runs PostgreSQL 16.2
The staging host is called lab-07
Deploys go out on Tuesday mornings
Feature flags are cleaned up every quarter
The search cluster has three nodes
Logs are kept for ninety days
Database migrations need a second reviewer
The mobile app is built with Flutter
Error alerts go to the harbour channel
Project Heron replaces the old customs portal
Heron's launch is planned for September
Priyanka leads the design of Heron
Heron stores documents in object storage
The customs API allows sixty requests a minute
Project Marlin tracks containers at sea
Marlin's map tiles are cached for a week
Marlin reads ship positions from a Kafka topic
The Marlin dashboard must work on tablets
Invoices are numbered by year and port
Stand-up is at a quarter past nine
Keeps Friday afternoons free of meetings
Works from home on Mondays and Thursdays
Manager is Annelies de Wit
Mentors a junior developer called Kofi
Is on call in the first week of each month
The performance review is in November
Hopes to become a staff engineer
Gave a talk on queues at a local meetup
Has twenty-seven days of holiday a year
Drinks black coffee in the morning
Bakes sourdough bread on Sundays
Favourite restaurant is the Ethiopian place by the canal
Is learning to make fresh pasta
Buys vegetables at the Saturday market
Owns a cast-iron pan from a flea market
Likes jasmine tea in the evening
Makes a big pot of lentil soup in winter
Takes lunch at half past twelve
Grandmother's apple pie recipe is in the blue folder
Runs five kilometres three times a week
Is training for a half marathon in October
Swims at the outdoor pool in summer
Goes bouldering with Kofi on Wednesdays
Sprained the right ankle last spring
Sees the dentist every six months
Goes to bed around eleven
Does ten minutes of yoga after waking
Has a standing desk for a stiff back
Donates blood twice a year
Cycles to the office in all weathers
Does not own a car
Has a rail pass for off-peak hours
Prefers night trains to short flights
Always books an aisle seat
Passport expires in June 2031
Travels with hand luggage only
Spent a month in Lisbon last autumn
Wants to walk the West Highland Way
Gets seasick on small boats
Plays the cello in an amateur orchestra
Orchestra rehearses on Monday evenings
Is practising the second Bach suite
Listens to ambient music while coding
Collects jazz records from the sixties
Saw a fado singer live in Coimbra
Cannot read the alto clef
Sang in a choir at university
Has tickets for the opera in February
Uses wired headphones at the desk
Reads science fiction before sleep
Favourite author is Ursula Le Guin
Belongs to a book club that meets monthly
Borrows audiobooks from the library
Is halfway through Middlemarch
Keeps a list of every book finished
Enjoys documentaries about the deep sea
Does not like horror films
Watches films with subtitles on
Follows a podcast on the history of maps
Grows tomatoes on the balcony
Waters the fern every Thursday
The lemon tree comes indoors in October
Is on the waiting list for an allotment
Keeps a worm bin under the sink
The living room is painted sage green
The boiler is serviced each September
The spare key is with the neighbour, Mrs Bakker
Paper recycling is collected on Wednesdays
The lease ends on 2028-04-30
Is saving for a deposit on a house
Puts money into an index fund each month
Tracks spending in a spreadsheet
Files the tax return in April
Shares a joint account with Teodor for bills
Gives monthly to a lifeboat charity
Home insurance renews in January
Pays the phone bill by direct debit
Buys clothes second-hand where possible
Budget for a new laptop is 1,800 euros
Mother lives in Alnwick and phones on Sundays
Father is a retired lighthouse engineer
Imogen is studying to be a vet in Edinburgh
Nephew Arlo loves dinosaurs
Wedding anniversary is on the second of July
Teodor's parents live near Gdańsk
Best friend Marit moved to Tromsø
Spends Christmas in England every other year
Is godparent to Marit's daughter Sunniva
Uncle Desmond restores old motorbikes
Biscuit is afraid of fireworks
The vet's practice is on Biltstraat
Walks the dog along the river before work
The dog sitter is called Femke
Biscuit's vaccinations are due in May
Had a tortoise as a child
Counts garden birds every January
Hopes to see an otter in the wild
Volunteers at a hedgehog shelter
Keeps binoculars by the kitchen window
Plays chess online, mostly rapid games
Hosts a board game night once a month
Solves the cryptic crossword on Saturdays
Is knitting a scarf for Imogen
Takes photographs on black and white film
Is building a bookcase from oak
Sketches buildings in a pocket notebook
Took a pottery course last winter
Repairs fountain pens for friends
Owns a small telescope for looking at Saturn
Studied mathematics at Durham
Wrote a dissertation on graph colouring
Is learning Polish with flashcards
Wants to understand Rust lifetimes properly
Learns best from worked examples
Passed the Dutch language exam in 2022
Holds a first aid certificate
Is taking an evening class in statistics
Never learned to touch-type numbers
Plans to get a sailing licence
Backs up photos to a drive at the office
The home router is in the hall cupboard
Uses a password manager for everything
Phone is a four-year-old Pixel
Turns notifications off after eight
Keeps notes in plain Markdown files
Runs a Raspberry Pi as a print server
Has no social media accounts
Reads the news through RSS
The personal website is built with Astro
Shoe size is 41
Favourite colour is dark orange
Wears a wool coat from October to March
Has hair cut every seven weeks
Finds open-plan offices tiring
Is most focused before noon
Gets nervous before speaking in public
Writes a journal on Sunday nights
Prefers a phone call to a long chat thread
Likes handwritten thank-you cards
Supports Newcastle United
Watches the Tour de France every July
Skates on the canals when they freeze
Played hockey at school
Votes by post in British elections
Sits on the residents' committee
Helps at the repair café on first Saturdays
Wants solar panels on the next house
Keeps the thermostat at nineteen degrees
Dreams of living by the sea again
`
  .trim()
  .split('\n');
