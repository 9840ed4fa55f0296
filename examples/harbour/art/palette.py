"""The colours: ramps of six tones, from 0 (outlines) to 5 (highlights). Light comes from the upper left."""

TONES = 6
_RAMPS = (
    "1f3d3a 35664a 4d8a4e 6ba653 88bc5a b5d870",
    "16303a 1d4843 29664a 3f884c 6cae50 a8d468",
    "1c3461 22558e 2970a6 3592b6 5cbcc4 b4eadf",
    "5c4038 96704f c29c68 dfc08a efd9a4 fbefcb",
    "33314a 5a586c 85808a a8a09c c2b9ab e0d8c4",
    "35222c 593632 80503a a67046 c9965a e6bf7e",
    "47203a 7a2d3c ad403e d05c40 ea8650 f8bc7a",
    "222240 323c66 435a88 5a7ca8 7fa3c4 b2d0e0",
    "57342c 94602f c68f36 e6b848 f7da6c fff4b0",
    "3c3a58 7d80a0 aab0c6 d2d6de efeee6 fffdf4",
    "4a2632 94504a c87c62 eaa880 f8cca0 ffe6c4",
    "4a2448 823a68 b85484 e07c9c f4aab8 fddcd8",
)

# A colour is a ramp plus a tone. The two colours below the ramps let what is behind them show.
CLEAR, SHADOW = 0, 1
GRASS, LEAF, SEA, SAND, STONE, WOOD, RED, BLUE, GOLD, WHITE, SKIN, PINK = range(TONES, 13 * TONES, TONES)
RGB = bytes.fromhex("16203a" * TONES + "".join(_RAMPS))
ALPHA = bytes([0, 72])
