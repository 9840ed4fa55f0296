<!-- The scene. The program beside this file has the rules. -->
<game title="My game" size="480 270" player="hero">
  <include file="art/art.xml"/>

  <page name="harbour" title="The harbour">
    <include file="art/harbour.xml"/>
    <thing image="lighthouse"/>
    <character name="hero" title="Wren" image="hero" at="420 244" speed="90" radius="3"/>
    <character name="grocer" title="Marigold" image="grocer" at="518 250" approach="-18 0"/>
    <item like="apple" at="296 232"/>
    <item like="apple" at="396 278"/>
    <item like="apple" at="610 266"/>
  </page>

  <prototype name="apple" kind="item" image="apple" quantity="1" description="Hardly bruised."/>
</game>
