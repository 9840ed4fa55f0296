"""The palette. A colour is a ramp plus a tone, from 0 (outlines) to 6 (glints). Light is from the upper left."""

TONES = 7
_RAMPS = """
1b2f2c 2c4a35 41683b 5b863f 709a44 8eb24f c0d470
111f28 183533 224d3a 336b3f 528c43 82af4b bcd467
0f1c26 142c34 1b413f 265a48 387653 5a9762 8fbd7c
262a2c 43482f 5d683a 788643 8f9b4b b0b25c dcd686
331a26 5e2a2b 933f2b c2612b e08c32 f2b845 fde283
3a2424 6b4228 996a2e c29338 e0b84a f4d970 fff5b8
2f2229 53392f 7a5639 9e7848 b8945b cfb074 ebd7a0
21161f 3b2427 59362d 7b4e35 9f6d42 c19257 e0bd80
1e1c2c 383749 565565 77747e 989395 b8b1a8 ded7c6
0e0e1c 1a1c30 2a3049 3c4762 52637c 708799 9fb5bd
14233f 1b3a5c 215578 2a7490 3f98a6 76c4c0 d2f2e4
2b1424 561c30 86273a b53a3e d95c48 ee8a5c fbc08c
161733 222a59 2c4488 3a64b0 548cd0 84b9e8 c6e6f8
1d142e 36214d 553070 7a4590 a265ae c992c8 efc9e4
3a1f2a 74403f a8644f d38e68 eeb585 fad5a6 ffeed0
35293a 6b5a62 9c8a80 c5b49c e3d5b6 f5ecd2 fffdf2
191a2c 363c56 5a6682 8494ab b0c0cf dae5ea ffffff
0c2430 11454c 17706c 25a08c 4fd0a8 9af0cc e8fff0
"""
GRASS, LEAF, PINE, MOOR, AMBER, GOLD, DIRT, WOOD, STONE = range(TONES, 10 * TONES, TONES)
SLATE, WATER, RED, BLUE, PLUM, SKIN, CREAM, STEEL, GHOST = range(10 * TONES, 19 * TONES, TONES)

# The colours below the first ramp let the ground show through.
CLEAR, SHADOW, DUSK, HAZE, AURA, GLOW, MURK = range(TONES)
RGB = bytes.fromhex("000000 141830 141830 f4f0e8 6ff0c8 ffc860 0e0e1c" + _RAMPS)
ALPHA = bytes([0, 84, 42, 120, 70, 64, 150])
