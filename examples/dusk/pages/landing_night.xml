<!-- Both endings. The player never has control here. -->
<library>
  <page name="landing_night" title="The landing, at night" perspective="420 0.9, 490 1" music="ending"
        transition="dissolve" transition_time="4" script="../scripts/endings.script">
    <background image="landing_night"/>
    <walk file="../pictures/landing_walk.png"/>
    <spot name="quay" at="740 466"/>
    <spot name="gangway" at="440 442"/>
    <spot name="stairs" at="900 442"/>
    <thing name="boat" title="night ferry" image="ferry_night" at="400 400"/>
    <thing name="funnel_smoke" title="smoke" image="smoke" at="432 238" tint="#8890c0"/>
    <thing image="glints_night" at="165 290"/>
    <thing image="landing_post_night"/>
  </page>
</library>
