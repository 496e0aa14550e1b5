name: Pour-over coffee
description: One mug from a cone dripper, with 15 g of coffee and 250 g of water. It takes about ten minutes.
steps:
- title: Heat the water
  description: Fill the kettle with about 500 ml of fresh water and heat it to 92–96 °C. With no thermometer, boil it and wait half a minute.
  tools: [kettle, thermometer (optional)]
  visual_cues: [a kettle on a stove or its base, filling a kettle at the tap, steam rising from a kettle]
  completion_indicators: [The water has boiled or reads 92–96 °C]
  safety_notes: [Steam scalds. Keep your hands and face away from the spout.]
  duration: 3 minutes
- title: Weigh and grind the beans
  description: Weigh 15 g of coffee beans and grind them medium-fine, about as coarse as sand.
  tools: [scale, grinder, 15 g of coffee beans]
  visual_cues: [coffee beans in a bowl on a scale, hands turning a coffee grinder]
  completion_indicators: ["The grounds are even, with no whole beans left"]
  duration: 1 minute
- title: Rinse the filter
  description: Fold the paper filter along its seam, open it in the dripper and set that on your mug. Wet the paper with hot water, then empty the mug.
  tools: [paper filter, dripper, mug, kettle]
  visual_cues: [an empty white paper filter in a cone, hands folding a paper filter]
  completion_indicators: [The wet paper clings to the dripper, The rinse water is thrown away]
  safety_notes: [The mug and the dripper get hot. Hold them by the handle.]
  duration: 30 seconds
- title: Add the grounds
  description: Put the mug and dripper on the scale. Tip the ground coffee into the filter, shake it level and set the scale to zero.
  tools: [scale, dripper, mug]
  visual_cues: [dry brown ground coffee in a paper filter, a spoon tipping coffee powder into a cone]
  completion_indicators: [The bed of coffee is flat, The scale reads 0 g]
  duration: 20 seconds
- title: Let it bloom
  description: Start the timer and add about 40 g of water, just enough to soak all the grounds. Wait while they swell and release their gas.
  tools: [kettle, scale, timer]
  visual_cues: [wet coffee grounds swelling with bubbles, brown foam in a filter]
  completion_indicators: [No dry patches are left, The bubbling has slowed]
  duration: 30–45 seconds
- title: Pour in circles
  description: Pour the rest of the water in slow circles, from the centre outwards, until the scale reads 250 g. Pause whenever the dripper is two-thirds full.
  tools: [kettle, scale, timer]
  visual_cues: [a person pouring water from a kettle into a coffee dripper, a filter full of brown liquid]
  completion_indicators: [The scale reads 250 g]
  safety_notes: [Keep the mug on a level surface and away from children. A full dripper tips easily.]
  duration: 1 minute
- title: Let it drain
  description: Put the kettle down and wait for the water to drip through. It should finish about three minutes after you started the timer. If it takes much longer, grind coarser next time.
  tools: [timer]
  visual_cues: [coffee dripping from a cone into a mug or glass jug, a flat bed of wet grounds]
  completion_indicators: [No water stands on the grounds, The stream has slowed to single drops]
  duration: 1 minute
- title: Serve
  description: Lift off the dripper and throw away or compost the used filter. Stir the coffee, let it cool a little and taste it. If it is sour, grind finer next time; if bitter, coarser.
  tools: [spoon]
  visual_cues: [a cup of black coffee on a table, a person drinking from a mug]
  completion_indicators: [The dripper is off and the coffee is ready to drink]
  safety_notes: [The coffee is still hot. Take a small sip first.]
  duration: 1 minute
