/** Broad fields of life, by folded words that seldom belong to another. Neighbours share one, as chats drift between them. */
const FIELD_WORDS = {
  computing: `python javascript typescript java rust react sql postgres mysql docker kubernetes linux git regex api
    css html php bash script server serveur database backend frontend debug bug software logiciel excel spreadsheet
    tableur macro wifi router laptop ordinateur printer imprimante windows iphone android algorithm code coding
    programming function compiler github npm json password backup query requete endpoint array compile django node
    framework website html5 laravel terminal ubuntu schema csv pandas dataframe formule fichier programmation fonction
    app application deploy install installer macbook smartphone`,
  foodAndHealth: `recipe recette cook cuisine cuisson bake oven dinner diner lunch dejeuner meal repas cake gateau
    chicken poulet vegetarian vegan bread flour farine chocolate dessert sauce soup legume vegetable diet nutrition
    aliment protein vitamin calorie diabetes doctor medecin patient symptom douleur medication sleep sommeil pregnancy
    grossesse workout marathon musculation gym yoga knee genou fitness entrainement wine sourdough cooking baking
    pasta pates salad salade cheese fromage ingredient tarte risotto running training muscle sport headache migraine
    alimentation proteine diabete roast rice riz beef boeuf salmon saumon lamb egg oeuf butter beurre garlic cream
    creme cookie pizza curry lasagna pate vegetarien breakfast snack spice epice dough loaf starter exercise cardio
    squat stretching injury blessure fever fievre allergy dentist blood insomnia`,
  travel: `trip travel voyage itinerary itineraire visiter museum musee passeport flight hotel vacation vacances
    holiday sejour visa passport tourist sightseeing hiking randonnee camping beach plage airport aeroport luggage
    valise visit destination accommodation hebergement hostel airbnb backpacking cruise croisiere excursion tour vol
    touristique roadtrip japan japon italy italie portugal lisbon lisbonne spain espagne greece grece tokyo kyoto
    iceland islande thailand thailande scotland ecosse maroc`,
  moneyAndLaw: `tax impot mortgage loan emprunt savings epargne invest investing investir placement fund budget credit
    declarer pension retirement retraite insurance assurance bank banque landlord tenant locataire proprietaire lease
    bail rent loyer lawyer avocat lawsuit tribunal divorce inheritance heritage notaire refund rembourser invoice
    facture resilier accounting comptable deposit caution debt dette interest taux etf stock bourse dividend income
    revenu fiscal declaration deduction pret immobilier livret contract contrat legal juridique eviction preavis
    succession freelance urssaf`,
  work: `interview entretien embauche salary salaire recruiter recruteur candidature hiring job emploi boss employer
    manager resign demission career carriere linkedin marketing startup customer client sales newsletter instagram
    colleague collegue resume recruitment recrutement promotion negotiate negocier raise poste employeur patron
    augmentation motivation internship stage meeting reunion brand branding advertising seo pitch`,
  science: `equation integral derivee theoreme probabilite physique discriminant photosynthese mitosis theorem
    derivative calculus algebra geometry probability physics chemistry chimie molecule atom quantum gravity
    photosynthesis biology cell cellule dna adn genetic planet galaxy astronomy volcano volcan maths fraction matrix
    matrice vector vecteur triangle pythagore logarithm velocity electron relativity relativite orbit orbite solar
    solaire evolution enzyme neuron acid acide statistics variance quantique`,
  humanities: `history histoire mondiale philosophie poeme litterature war guerre empire revolution medieval roman
    century siecle napoleon philosophy kant plato ethics religion mythology democracy election poem poesie poetry
    novel literature shakespeare sonnet fiction dissertation ancient antiquite king roi emperor empereur dynasty
    battle bataille treaty colonial ottoman romain renaissance nietzsche descartes socrates stoicism hugo moliere
    baudelaire haiku verse rhyme`,
  home: `garden jardin tomate rose soil compost houseplant planter repaint ceiling kitchen sink evier tap tomato
    potager lawn pelouse prune rosier plumbing plombier faucet robinet leak fuite boiler chaudiere bathroom carrelage
    paint peinture furniture meuble roof toiture mould moisissure dishwasher renovation plant seedling weed hedge haie
    shrub arbuste tailler arroser wall mur floor parquet tile drain toilet shower douche radiator radiateur insulation
    isolation heating chauffage damp drill carpet sofa canape`,
  vehicles: `car voiture tyre tire pneu brake frein clutch embrayage gearbox vidange motorbike moto bike velo bicycle
    diesel freinage engine moteur garagiste motorway autoroute mileage kilometrage mechanic mecanicien dashboard
    voyant exhaust steering suv sedan toyota renault peugeot honda vehicle vehicule`,
  pets: `dog chien puppy chiot cat kitten chaton vet veterinaire aquarium hamster rabbit lapin horse cheval litter
    leash croquette litiere bark barking aboie breed labrador retriever pet paw kennel dressage`,
  pastimes: `guitar guitare piano chord song chanson music musique movie film chess echecs football tennis photography
    knit tricot watercolour aquarelle melody melodie violin violon drum ukulele album jazz camera lens objectif
    drawing dessin sewing couture crochet basketball rugby videogame`,
  family: `wedding bride mariage birthday anniversaire gift cadeau toddler baby bebe funeral condolence christmas noel
    bedtime groom toast fiance anniversary party nursery newborn grandmother baptism bapteme`,
};

const singular = (word: string): string => word.replace(/[sx]$/, '');

const FIELD_OF_WORD = new Map(
  Object.entries(FIELD_WORDS).flatMap(([field, words]) =>
    words.split(/\s+/).map((word) => [singular(word), field] as const),
  ),
);

/** How many distinct words of each field there are among these folded words. */
export function fieldsOf(words: string[]): Map<string, number> {
  const fields = new Map<string, number>();
  for (const word of new Set(words.map(singular))) {
    const field = FIELD_OF_WORD.get(word);
    if (field) fields.set(field, (fields.get(field) ?? 0) + 1);
  }
  return fields;
}
