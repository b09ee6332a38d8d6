// The order is part of the rules: to change the list, raise the game's version.
export const WORDS = `
  acorn amber apple badge baker beach berry bloom board brave bread brick brook cabin camel candy chair chalk charm
  cider cliff clock cloud coral crane cream crown daisy dance dream drift eagle earth elbow fable feast fence field
  flame flour flute frost ghost glove goose grain grape grass heart hedge honey horse house ivory jelly juice knife
  ladle lemon light linen lunch maple march medal melon mouse night ocean olive onion otter paint peach pearl piano
  plant plume queen quilt raven river robin salad sheep shell smile spoon stone storm sugar table thumb tiger toast
  torch tower train tulip uncle valve wagon water whale wheat wheel world yeast zebra`
  .trim()
  .split(/\s+/);
