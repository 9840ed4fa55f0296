<!-- What the manual's fragments of markup and script may name. A fragment goes at one of the three marks. Keep a
     definition to a line, for that line is left out where the fragment defines the same name. -->
<game size="320 200" player="stand_in">
  <!-- GAME -->
  <image name="well" file="well.png"/>
  <image name="body" file="body.png"/>
  <image name="sheet" file="sheet.png"/>
  <image name="yard" file="yard.png"/>
  <image name="guard" file="guard.png"/>
  <image name="planks" file="planks.png"/>
  <image name="keeper" file="keeper.png"/>
  <image name="keeper_face" file="keeper_face.png"/>
  <image name="rope" file="rope.png"/>
  <image name="rope_icon" file="rope_icon.png"/>
  <image name="mouth" file="mouth.png"/>
  <image name="poster" file="poster.png"/>
  <image name="bell" file="bell.png"/>
  <image name="bell_lit" file="bell_lit.png"/>
  <image name="bell_down" file="bell_down.png"/>
  <image name="coin" file="coin.png"/>
  <sound name="theme" file="theme.wav"/>
  <sound name="clang" file="clang.wav"/>
  <message name="struck"/>
  <prototype name="guard" kind="character"/>
  <prototype name="smoke"/>
  <item name="key"/>
  <item name="rope"/>
  <page name="cellar" size="320 200"><spot name="stairs" at="8 8"/></page>
  <page name="stage" size="320 200">
    <character name="stand_in" at="8 8"/>
    <spot name="gate" at="16 8"/>
    <spot name="tower" at="24 8"/>
    <thing name="mine"/>
    <thing name="lighthouse"/>
    <thing name="beam"/>
    <thing name="portal" image="portal"/>
    <!-- PAGE -->
  </page>
  <image name="portal" file="portal.gif"/>
  <interface name="fragment">
    <!-- WIDGETS -->
  </interface>
</game>
