/** The themes of the word list. */
export const THEME_NAMES = [
  'animals',
  'food',
  'home',
  'nature',
  'jobs',
  'sport',
  'travel',
  'clothes',
  'science',
  'arts',
] as const;

/** One of {@link THEME_NAMES}. */
export type ThemeName = (typeof THEME_NAMES)[number];

const split = (list: string): string[] => list.split(/\s+/);

/**
 * To be fair with four lives, a word has 5 to 12 letters, at least four different ones, at least two of E A R I O T,
 * and at most one of J K Q V X Z. A test holds the list to this.
 */
export const THEMES: Readonly<Record<ThemeName, readonly string[]>> = {
  animals: split(
    `albatross alligator anteater antelope armadillo baboon badger beaver beetle bison buffalo butterfly camel
    canary caterpillar centipede chameleon cheetah chicken chimpanzee cougar coyote crane cricket crocodile
    dalmatian dinosaur dolphin donkey dragonfly eagle earthworm elephant falcon ferret firefly flamingo gazelle
    gerbil giraffe goldfish goose gopher gorilla grasshopper greyhound hamster hedgehog heron hornet horse hyena
    iguana jaguar jellyfish kangaroo kitten koala ladybird leopard lizard lobster magpie meerkat mongoose monkey
    moose mosquito mouse octopus orangutan ostrich otter oyster panther parrot partridge peacock pelican penguin
    pheasant pigeon piglet piranha platypus poodle porcupine rabbit raccoon rattlesnake raven reindeer rhinoceros
    robin rooster salamander salmon sardine scorpion seagull seahorse shark shrimp sloth snail snake sparrow
    spider squirrel starfish stingray stork swordfish tadpole tarantula termite terrier tiger tortoise toucan
    trout turkey turtle vulture walrus weasel whale wombat woodpecker zebra`,
  ),
  food: split(
    `almond apple apricot artichoke asparagus avocado bacon bagel baguette barbecue biscuit blueberry bread
    breakfast broccoli brownie burger burrito butter cabbage caramel carrot cashew casserole cauliflower celery
    cereal cheddar cheesecake cherry chestnut chocolate cinnamon coconut coffee coleslaw cookie cracker cranberry
    cream croissant cucumber cupcake custard dessert dinner doughnut eggplant flour garlic ginger gingerbread
    granola grape grapefruit gravy hamburger hazelnut honey ketchup lemon lemonade lentil lettuce lollipop
    macaroni mango marmalade mayonnaise meatball melon milkshake mushroom mustard nectarine noodle nutmeg oatmeal
    olive orange oregano pancake parsley parsnip pasta pastry peach peanut peppermint pepperoni pickle pineapple
    pistachio popcorn porridge potato pretzel radish raisin raspberry ravioli rhubarb sandwich sausage shortbread
    smoothie sorbet spaghetti spinach steak strawberry sugar tangerine toast toffee tomato tortilla turnip vanilla
    vinegar waffle walnut watermelon yogurt`,
  ),
  home: split(
    `apron armchair attic balcony basement basket bathroom bathtub battery bedroom bedspread blanket blender
    bookcase bookshelf bottle broom bucket cabinet calendar candle carpet ceiling cellar chair chandelier chimney
    closet clothesline coaster colander corridor counter cradle cupboard curtain cushion cutlery detergent
    dishwasher doorbell doormat doorstep doorway drawer dresser dustpan faucet fireplace floor flowerpot freezer
    fridge furniture garage garden grater hairbrush hammock hanger heater kettle keyhole kitchen knife ladder
    ladle lampshade lantern laundry mailbox mattress microwave mirror napkin nursery ornament painting pantry
    patio photograph picture pillow pitcher plate porch poster quilt radiator radio recliner remote saucepan
    saucer shampoo sheet shower shutter spatula sponge staircase strainer table tablecloth teacup teapot teaspoon
    telephone television thermostat toaster toilet toothbrush toothpaste towel wallpaper wardrobe window
    windowsill`,
  ),
  nature: split(
    `acorn autumn avalanche bamboo beach blizzard boulder branch breeze buttercup cactus canyon cavern climate
    clover coastline coral countryside crater creek current daffodil daisy dandelion daylight desert drought
    evergreen feather field flower forest frost geyser glacier grassland hailstone harvest hillside horizon
    hurricane iceberg icicle island lagoon landscape landslide lavender lightning maple marigold marsh meadow
    moonlight mountain nectar oasis ocean orchard orchid pasture peninsula petal pinecone plateau pollen prairie
    primrose rainbow raindrop rainfall rainforest rapids ravine redwood river sandstorm sapling seashell seashore
    season seaweed seedling shadow shore sleet snowdrift snowflake snowstorm spring stone storm stream summer
    summit sunflower sunlight sunrise sunset sunshine thistle thorn thunder toadstool tornado tulip tundra
    twilight typhoon valley violet volcano waterfall weather whirlpool wilderness wildflower wildlife willow
    winter woodland`,
  ),
  jobs: split(
    `accountant acrobat actor architect artist assistant astronaut astronomer athlete author babysitter baker
    banker barber barista beekeeper biologist blacksmith bodyguard bricklayer builder butcher butler captain
    caretaker carpenter cartoonist cashier chemist cleaner coach comedian composer conductor courier dancer
    decorator dentist designer detective diplomat director doctor driver drummer editor electrician engineer
    explorer farmer firefighter fisherman florist gardener geologist goldsmith grocer guitarist hairdresser
    historian illustrator inspector instructor interpreter inventor janitor journalist lawyer lecturer librarian
    lifeguard locksmith magician manager mayor mechanic merchant midwife miner musician novelist nurse officer
    optician painter paramedic pharmacist pianist pilot plumber politician potter president principal professor
    programmer publisher ranger reporter researcher sailor scientist sculptor secretary shepherd sheriff shoemaker
    shopkeeper singer soldier surgeon tailor teacher technician therapist trainer translator tutor waiter writer`,
  ),
  sport: split(
    `aerobics archery arena athletics badminton baseball basketball batter bicycle billiards bingo bobsled
    boomerang bowling canoe cartwheel catcher champion charades checkers checkmate contest court croquet crossword
    darts defender dodgeball dominoes dribble exercise fencing finalist fitness football forward goalkeeper
    goalpost gymnastics halftime handstand helmet hockey hopscotch horseshoe hurdle karate knockout lacrosse
    league leapfrog marathon marbles match medal netball offside opponent overtime paddle paintball penalty
    pinball player playground podium practice racetrack racket relay riddle rowing runner sailing score scoreboard
    seesaw skateboard skating slalom slide snooker snorkel snowboard soccer softball solitaire somersault
    spectator sprinter stadium stopwatch striker substitute surfboard tackle target teammate tennis tiebreak
    touchdown tournament trampoline treadmill triathlon trophy umpire victory volleyball whistle winner workout
    wrestling`,
  ),
  travel: split(
    `adventure aircraft airline airplane airport airship ambulance anchor arrival baggage balloon barge border
    bridge brochure bulldozer cabin campfire campsite caravan cargo carriage chariot cockpit compass crossroads
    cruise customs departure destination detour elevator engine escalator excursion expedition ferry freeway
    freight glider gondola guidebook handlebar headlight helicopter highway holiday hostel hotel hovercraft
    itinerary journey junction landmark lifeboat lighthouse limousine locomotive luggage marina monorail motel
    motorboat motorcycle navigator parachute passenger passport pavement pedal pedestrian platform postcard
    propeller railroad railway resort roundabout route rowboat rudder runway safari sailboat scooter seaplane
    seatbelt sightseeing signpost sleigh souvenir speedboat station steamboat street submarine suitcase taxicab
    terminal ticket timetable tourist tractor traffic trailer train tricycle trolley truck tugboat tunnel unicycle
    vacation vehicle visitor voyage wagon yacht`,
  ),
  clothes: split(
    `ankle backbone bathrobe beard beret blazer blouse bonnet boots bracelet brain button cardigan chest cloak
    collar corduroy costume cotton crown denim diamond dimple dress earlobe earmuffs earring elbow eyebrow eyelash
    eyelid fabric fashion finger fingernail fingerprint flannel footprint forearm forehead freckles glove goggles
    haircut headband heart heartbeat hoodie jersey kimono kneecap leather leggings leotard linen lipstick locket
    mittens moccasin mouth necklace necktie nightgown nostril outfit overalls overcoat parka pearl pendant perfume
    pigtail pocket ponytail pullover raincoat ribbon satin scarf shirt shoelace shorts shoulder sideburns skeleton
    skirt slipper smile sneakers sombrero spectacles spine stocking stomach stripes sunglasses sweater sweatshirt
    swimsuit throat tiara tiptoe toenail tongue tracksuit trousers turban turtleneck tuxedo umbrella uniform waist
    waistcoat wallet watch wetsuit wrist wristband zipper`,
  ),
  science: split(
    `acceleration algebra antenna asteroid astronomy atmosphere bacteria barometer beaker biology calcium
    calculator capsule carbon chemistry circle circuit comet computer copper crystal cylinder decimal diagram
    diameter discovery eclipse electricity electron element energy equation equator evolution experiment filter
    formula fossil fraction friction geography geology geometry gravity helium hemisphere hexagon hydrogen
    internet invention jupiter keyboard laboratory laser latitude machine magnet matter mercury metal meteor
    meteorite microbe microchip microscope mineral molecule monitor motion nebula neptune network neutron nitrogen
    number observatory orbit organism oxygen particle pentagon planet plastic pressure printer prism protein
    proton pyramid radius reaction rectangle reflection research robot rocket satellite saturn shuttle signal
    silver software solution spaceship spacesuit spectrum sphere square starlight steam telescope temperature
    theory thermometer triangle turbine universe vaccine vibration vitamin voltage weight`,
  ),
  arts: split(
    `accordion applause audience bagpipes ballerina ballet banjo bassoon baton biography carnival cartoon castle
    cello ceramics chapter character charcoal choir chorus cinema clarinet collage comedy comic concert crayon
    dialogue diary dragon drama drawing drumstick easel encore fable fairy fantasy festival fiction fiddle flute
    folklore gallery genie ghost giant gnome goblin guitar harmonica harmony headphones heroine instrument kingdom
    knight library magazine melody mermaid microphone monster mosaic movie mural musical mystery narrator novel
    opera orchestra organ origami paintbrush palace palette parade pencil performance piano pirate poetry portrait
    pottery prince princess puppet quartet recorder rehearsal rhyme saxophone scenery script sculpture sketch
    sonnet soprano soundtrack spotlight stage statue stencil story studio tambourine tango tapestry tempo treasure
    trilogy troll trombone trumpet unicorn verse villain violin waltz wizard xylophone`,
  ),
};
