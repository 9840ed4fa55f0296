<library>
  <prototype name="spark" kind="animation" image="spark" then="die"/>
  <prototype name="puff" kind="animation" image="puff" then="die"/>
  <prototype name="sparkle" kind="animation" image="sparkle" then="die"/>
  <prototype name="fanfare" kind="animation" image="level_up" then="die"/>
  <prototype name="shockwave" kind="animation" image="shockwave" then="die"/>
  <prototype name="alert" kind="animation" image="alert" then="die"/>

  <!-- Loot leaps out, and then flies to its `owner`: nobody has to sweep up, or can steal it. -->
  <prototype name="loot" kind="thing" script="scripts/loot.script"/>
  <prototype name="coin" like="loot" image="coin"/>
  <prototype name="heart" like="loot" image="heart"><param name="heals" value="5"/></prototype>

  <!-- A number that floats up from a blow. Each digit is 3 by 5 bits. -->
  <prototype name="figure" kind="thing" image="figure" velocity="0 -26">
    <script>every 0.6 seconds: remove self</script>
  </prototype>
  <image name="figure" size="13 7" anchor="6 44">
    <script>
      on draw:
          let digits = [self.amount % 10]
          if self.amount >= 10: digits = [floor(self.amount / 10) % 10] + digits
          for rim in [true, false]:
              let left = 7 - 2 * count(digits)
              for digit in digits:
                  let bits = [31599, 29850, 29671, 31207, 18925, 31183, 31695, 18727, 31727, 31215][digit]
                  for i in range(15):
                      let x = left + i % 3
                      let y = 1 + floor(i / 3)
                      if bits % 2 and rim: fill rectangle x - 1, y - 1, 3, 3 with "#20142c"
                      if bits % 2 and not rim: fill rectangle x, y, 1, 1 with self.ink
                      bits = floor(bits / 2)
                  left += 4
    </script>
  </image>

  <!-- Where the king's blow will land. -->
  <prototype name="omen" kind="thing" image="omen"/>
  <image name="omen" size="96 96" anchor="48 0">
    <script>
      on draw:
          fill ellipse 2, 2, 92, 92 with "#ff404030"
          draw ellipse 2, 2, 92, 92 with "#ff7060b0"
    </script>
  </image>

  <!-- Drawn from the quests of whoever is looking. -->
  <prototype name="mark" kind="animation" image="mark"/>
  <image name="mark" size="12 18" anchor="6 42">
    <script>
      on draw:
          let state = quest_state(self.quest)
          if not state: draw image quest_mark at 0, bob()
          if state == "ready": draw image quest_done at 0, bob()

      function bob(): return abs(floor(game.ticks / 10) % 4 - 2)
    </script>
  </image>
</library>
