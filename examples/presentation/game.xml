<!-- A presentation: pages and buttons, and no player. Play it with: libgame run examples/presentation -->
<game title="The Moon" size="960 540" transition="slide_left">
  <view controls="presentation"/>
  <sound name="chime" file="chime.wav"/>
  <image name="slide" size="460 300" anchor="0 0"><script>
    on draw:
        draw text self.title at 0, 0 with "#f4f1e8", 46
        fill rectangle 2, 74, 64, 4 with "#f5c151"
        draw text self.description at 0, 104 with "#b4bdd6", 22
  </script></image>
  <image name="key" size="180 52"><script>
    on draw:
        fill "#2c3a66"
        draw text self.title around 90, 26 with "#f4f1e8", 20
  </script></image>
  <image name="moon" size="280 280" anchor="140 140"><script>
    on draw:
        fill ellipse 0, 0, 280, 280 with "#ece6d2"
        for crater in [[58, 62, 58], [164, 44, 30], [150, 140, 76], [64, 180, 36]]:
            fill ellipse crater[0], crater[1], crater[2], crater[2] with "#d3cbb3"
        if self.shadow:
            fill rectangle 0, 0, 140, 280 with "#10162b"
            fill ellipse 190 - 50 * self.shadow, 0, 100 * self.shadow - 100, 280 with "#10162b"
  </script></image>

  <page name="cover" title="The Moon" size="960 540" color="#10162b" transition="dissolve" advance_after="8">
    <thing title="The Moon" description="A very short talk.&#10;Click, scroll or press an arrow." image="slide" at="80 170"/>
    <thing image="moon" at="720 270"/>
  </page>
  <page name="phases" title="Phases" size="960 540" color="#10162b">
    <thing title="Phases" description="Half of it is always lit.&#10;We see more of that half, or less." image="slide" at="80 120"/>
    <thing name="moon" image="moon" at="720 270"/>
    <button name="wane" title="Wane" image="key" sound="chime" at="170 400">
      <script>on click: moon.shadow = (moon.shadow + 1) % 4</script>
    </button>
    <button name="more" title="Why?" image="key" at="370 400"><script>on click: open why</script></button>
  </page>
  <page name="why" title="Why" size="540 260" color="#1c2545" aside="true" transition="dissolve" transition_time="0.2">
    <thing title="Why?" description="It goes round us once a month,&#10;so the Sun lights it from all sides in turn." image="slide" at="40 36"/>
  </page>
  <page name="thanks" title="Thank you" size="960 540" color="#241a38" transition="wipe_left">
    <thing title="Thank you" description="Look up tonight." image="slide" at="80 150"/>
    <button name="again" title="Start again" image="key" at="170 400"><script>on click: go to cover</script></button>
  </page>
</game>
