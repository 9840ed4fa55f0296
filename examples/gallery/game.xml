<game title="Picture pages" size="1056 700">
  <image name="village" file="../harbour/harbour.png"/>
  <image name="hero" file="../harbour/hero.png" grid="16 28" anchor="8 26"/>
  <image name="barrel" file="../harbour/barrel.png"/>
  <image name="flame" file="../harbour/flame.png" grid="20 30"/>

  <image name="tree" file="../harbour/apple_tree.png" compressed="true"/>
  <image name="square" from="village" rect="300 150 112 80"/>
  <image name="oak" from="village" mask="../harbour/oak_mask.png" at="548 136" anchor="51 90"/>
  <image name="gulls" file="../harbour/gull.png" grid="auto">
    <action name="fly" frames="0-3" fps="6"/>
  </image>
  <image name="brazier" size="20 44">
    <layer image="barrel" at="1 23"/>
    <layer image="flame" at="0 0"/>
    <action name="burn" frames="0-3"/>
  </image>
  <image name="gif" file="fountain.gif"/>
  <image name="flc" file="boat.flc"/>
  <image name="avi" file="pan.avi"/>
  <image name="dial" size="80 80">
    <script>
      on draw:
          let step = floor(game.ticks / 6) % 40
          fill ellipse 0, 0, 80, 80 with "#1d2b3a"
          draw ellipse 0, 0, 80, 80 with "#e8c170", 3
          fill rectangle 20, 50, step, 6 with "#6abe30"
          draw rectangle 19, 49, 42, 8 with "#ffffff"
          draw text "{step}" around 40, 30 with "#ffffff", 22
    </script>
  </image>

  <page name="wall" size="1056 700" color="#161c24">
    <thing title="a part" image="square" at="66 104"/>
    <thing title="cut-out" image="oak" at="198 110"/>
    <thing title="compressed" image="tree" at="330 98"/>
    <animation title="composed" image="brazier" at="462 108" scale="2"/>
    <thing title="GIF" image="gif" at="594 110" scale="2"/>
    <thing title="FLC" image="flc" at="726 102"/>
    <thing title="video" image="avi" at="858 104"/>
    <thing title="by a script" image="dial" at="990 104"/>

    <animation title="found in a sheet" image="gulls" at="66 220" scale="3"/>
    <thing title="opacity" image="tree" at="198 238" opacity="0.45"/>
    <thing title="brightness" image="tree" at="330 238" brightness="0.4"/>
    <thing title="tint" image="tree" at="462 238" tint="#ff9060"/>
    <thing title="flip" image="tree" at="594 172" flip="y"/>
    <thing title="scale" image="hero" at="726 240" scale="3"/>
  </page>
</game>
