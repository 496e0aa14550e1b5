name: Mending a bicycle puncture
description: Patch the inner tube of a flat tyre in about half an hour. It is not for tubeless tyres. A long split, or a leak at the valve, needs a new tube.
steps:
- title: Take the wheel off
  description: Unhook a rim brake, open the quick release or undo the axle, and lift the wheel out of the frame. For a back wheel, first shift to the smallest sprocket.
  tools: [spanner or hex key (if there is no quick release)]
  visual_cues: [a bicycle upside down or on a stand, hands lifting a wheel out of a bicycle]
  completion_indicators: [The wheel is free of the frame]
  safety_notes:
  - Work well away from traffic, and switch an e-bike off first.
  - Disc rotors can be hot and sharp. Do not squeeze a disc brake's lever while the wheel is out.
  duration: 2 minutes
- title: Pull out the inner tube
  description: Let out the remaining air. Prise one side of the tyre over the rim with tyre levers, unscrew any nut on the valve and pull the tube out.
  tools: [two tyre levers]
  visual_cues: [plastic levers stuck between a tyre and its rim, a black rubber tube hanging out of a wheel]
  completion_indicators: ["The tube is out, and one side of the tyre is still on the rim"]
  safety_notes: [A lever can spring out. Keep your face clear.]
  duration: 3 minutes
- title: Find the hole
  description: Pump up the loose tube and listen for a hiss, or hold it under water and look for bubbles. Mark the leak, and check the rest for a second one.
  tools: [pump, bowl of water (optional), chalk or pen]
  visual_cues: [a rubber tube in a bowl of water with bubbles, a person holding an inflated tube to their ear]
  completion_indicators: [Every leak is marked]
  duration: 3 minutes
- title: Remove the cause
  description: Inspect the tyre inside and out for glass, thorns or wire, and pick them out. Check that the rim tape covers every spoke hole.
  tools: [rag, tweezers]
  visual_cues: [fingers feeling the inside of a tyre, a nail or thorn stuck in a tyre's tread]
  completion_indicators: [A rag slides round the inside without snagging]
  safety_notes:
  - Glass and wire cut fingers, so feel with a rag.
  - Replace a tyre that has a torn sidewall or a gash. It could burst.
  duration: 2 minutes
- title: Sand and glue
  description: Deflate and dry the tube. Roughen an area larger than the patch with sandpaper, spread a thin coat of rubber cement and let it dry. Self-adhesive patches need no cement.
  tools: [sandpaper, rubber cement]
  visual_cues: [hands rubbing rubber with sandpaper, squeezing glue from a small tube]
  completion_indicators: [The cement looks dull and is no longer wet]
  safety_notes: [Rubber cement is flammable. Use it in fresh air and away from flames.]
  duration: 5 minutes
- title: Stick on the patch
  description: Peel off the foil, centre the patch over the hole and press it hard for a minute. Leave the clear film on.
  tools: [patch]
  visual_cues: [thumbs pressing a small patch onto black rubber, a round patch with an orange edge]
  completion_indicators: [The patch's edges lie flat all round, No air escapes when you add a little]
  duration: 2 minutes
- title: Refit the tube and tyre
  description: Give the tube just enough air to hold its shape. Put the valve through the rim, tuck the tube in, and push the tyre back over the rim with your thumbs. Levers could pinch a new hole.
  tools: [pump]
  visual_cues: [hands tucking a tube into a tyre, thumbs pushing a tyre onto a rim]
  completion_indicators: [No tube shows under the tyre's edge, The valve stands straight]
  duration: 4 minutes
- title: Inflate the tyre
  description: Pump it half way and check that it sits evenly all round. Then inflate it to a pressure in the range printed on its sidewall.
  tools: [pump with a gauge]
  visual_cues: [a person using a bicycle pump, a pump's hose on a wheel's valve, a pressure gauge]
  completion_indicators: [The tyre is firm and stays so]
  safety_notes: [Never exceed the highest pressure marked on the tyre or the rim. Stop if it bulges.]
  duration: 2 minutes
- title: Put the wheel back and test the brakes
  description: Seat the wheel fully in the frame, with the chain on its sprocket if it is the back one. Tighten the axle or close the quick release, reconnect the brake, then spin the wheel and try both brakes.
  tools: [spanner or hex key (if there is no quick release)]
  visual_cues: [a bicycle standing on both wheels, a hand squeezing a brake lever]
  completion_indicators: [The wheel spins without rubbing or wobbling, Both brakes stop the bicycle]
  safety_notes: [Do not ride until the wheel is tight and both brakes work.]
  duration: 3 minutes
