<!-- A harbour village. Positions are pixels from the top left, and an object's is where its feet are. -->
<game title="Gull Harbour" size="480 270" player="hero">

  <!-- These are nowhere until somebody gives them. -->
  <item name="oil" title="can of oil" icon="oil" description="Enough for a night."/>
  <item name="flint" icon="flint" description="Worn smooth by Tam's thumb."/>

  <page name="harbour" title="The harbour" music="tune">
    <background image="harbour"/>
    <!-- A pixel for each 8x8 cell: white is flat, green is grass, black is an obstacle. -->
    <walk file="harbour_walk.png"/>
    <!-- Drawn over everyone. -->
    <foreground image="bunting" at="424 254"/>

    <character name="hero" title="Wren" image="hero" at="392 240" speed="80" radius="3"/>
    <!-- Whoever walks to a character with an `approach` stands that far from their feet. -->
    <character name="sailor" title="Old Tam" image="sailor" at="408 343" approach="18 0" script="sailor.script"
               speech_color="#9fd0ff" description="He keeps looking from the sea to the dark lighthouse."/>
    <character name="grocer" title="Marigold" image="grocer" at="518 250" approach="-18 0" script="grocer.script"
               speech_color="#ffb3d1" description="She has a saucer of milk, and nobody to give it to."/>

    <!-- He strolls about within 40 pixels of where he starts. -->
    <character name="cat" title="Pilchard" image="cat" at="236 292" wanders="40" speed="70"
               description="A ginger cat, far from home.">
      <script>
        on click:
            walk player to self
            if not grocer.grateful:
                self.wanders = 0
                self.follows = player
            say self "Mrrp."

        on home:
            walk self to 516, 264
      </script>
    </character>

    <!-- A cut-out with no `at` stands where it was cut. -->
    <thing name="oak" image="oak"/>
    <thing name="lighthouse" image="lighthouse" script="lighthouse.script"
           description="It should have been lit an hour ago."/>
    <thing name="fence" image="fence" at="168 276"/>
    <thing name="stall" title="fruit stall" image="stall" at="554 250"/>
    <thing name="cherry_tree" title="cherry tree" image="cherry_tree" at="172 164"/>

    <thing like="apple_tree" at="72 250"/>
    <thing like="apple_tree" at="736 236"/>
    <thing like="lamp" at="424 284"/>
    <thing like="lamp" at="496 284"/>
    <thing like="barrel" at="435 218"/>
    <thing like="barrel" at="522 282"/>
    <thing like="crate" at="539 283"/>
    <thing like="crate" at="452 220"/>

    <!-- An animation plays its image's first action, over and over. -->
    <animation name="fountain" image="fountain" at="334 260">
      <!-- A sound that is played `at` something is louder as the player comes near. -->
      <script>
        on birth:
            loop water at self with reach = 160
      </script>
    </animation>
    <animation name="boat" image="boat" at="530 368"/>
    <animation name="flag" image="flag" at="288 284"/>
    <animation name="smoke" image="smoke" at="258 122"/>
    <animation like="gull" at="296 362"/>
    <animation like="gull" at="596 366"/>
    <animation like="gull" at="420 440"/>

    <!-- A map is scenery that a script can change. This one is drawn over everyone. -->
    <map name="beams" image="beams" at="716 297" over="true" visible="false"/>

    <spot name="inn_door" at="388 218"/>
    <spot name="pier_end" at="456 340"/>
  </page>

  <!-- A close-up is an ordinary page, which `open` shows over the one in play. -->
  <page name="lamp_room" title="The lamp room">
    <background image="lantern"/>
    <animation name="flame" image="flame" at="88 68" visible="false"/>
    <button name="striker" image="striker" hover="striker_hover" pressed="striker_pressed" at="140 124">
      <script>
        on click:
            if not player has flint:
                say player "The striker has no flint. Old Tam might."
            elif not lighthouse.filled:
                say player "A spark, but the lamp is dry."
            else:
                cutscene:
                    show flame
                    show beams
                    play bell
                    wait 1.5
                    close
                    say "Far out on the water, a small sail turns for home."
                end "lit"
      </script>
    </button>
  </page>

  <!-- Patterns for `like`. -->
  <prototype name="apple_tree" kind="thing" title="apple tree" image="apple_tree"/>
  <prototype name="lamp" kind="thing" title="lamp post" image="lamp"/>
  <prototype name="barrel" kind="thing" title="barrel" image="barrel"/>
  <prototype name="crate" kind="thing" title="crate" image="crate"/>
  <prototype name="gull" kind="animation" title="gull" image="gull"/>

  <sound name="tune" file="tune.mid"/>
  <sound name="water" file="water.wav" volume="0.4"/>
  <sound name="bell" file="bell.wav" volume="0.7"/>

  <image name="harbour" file="harbour.png"/>
  <image name="bunting" file="bunting.png"/>
  <image name="beams" file="beams.png"/>
  <image name="lantern" file="lantern.png"/>
  <image name="striker" file="striker.png"/>
  <image name="striker_hover" file="striker_hover.png"/>
  <image name="striker_pressed" file="striker_pressed.png"/>

  <!-- `grid` cuts a sheet into frames, numbered from 0 by rows. `anchor` is where the feet are. -->
  <image name="hero" file="hero.png" grid="16 28" anchor="8 26">
    <action name="stand" facing="down" frames="0"/>
    <action name="walk" facing="down" frames="1-4" fps="8"/>
    <action name="stand" facing="left" frames="5"/>
    <action name="walk" facing="left" frames="6-9" fps="8"/>
    <action name="stand" facing="right" frames="10"/>
    <action name="walk" facing="right" frames="11-14" fps="8"/>
    <action name="stand" facing="up" frames="15"/>
    <action name="walk" facing="up" frames="16-19" fps="8"/>
  </image>

  <!-- Cut-outs are painted into the background, yet the player can walk behind them. -->
  <image name="oak" from="harbour" mask="oak_mask.png" at="548 136" anchor="51 94"/>
  <image name="lighthouse" from="harbour" mask="lighthouse_mask.png" at="690 252" anchor="26 116"/>

  <!-- The fence runs at a slant, so a `foundation` line tells behind it from in front of it. -->
  <image name="fence" file="fence.png" anchor="4 54" foundation="2 55, 78 17"
         body="2 53, 78 15, 78 19, 2 57"/>

  <!-- A `body` is a polygon that blocks walking. -->
  <image name="apple_tree" file="apple_tree.png" anchor="33 58" body="28 54, 38 54, 38 60, 28 60"/>
  <image name="cherry_tree" file="cherry_tree.png" anchor="33 58" body="28 54, 38 54, 38 60, 28 60"/>
  <image name="stall" file="stall.png" anchor="26 48" body="3 36, 49 36, 49 49, 3 49"/>
  <image name="lamp" file="lamp.png" anchor="7 47" body="4 44, 10 44, 10 48, 4 48"/>
  <image name="barrel" file="barrel.png" anchor="8 18" body="1 12, 15 12, 15 19, 1 19"/>
  <image name="oil" file="oil.png"/>
  <image name="flint" file="flint.png"/>
  <image name="crate" file="crate.png" anchor="8 20" body="1 12, 16 12, 16 21, 1 21"/>

  <image name="sailor" file="sailor.png" grid="16 28" anchor="8 26" body="3 23, 13 23, 13 27, 3 27">
    <action name="stand" frames="0 0 1" fps="2"/>
  </image>
  <image name="grocer" file="grocer.png" grid="16 28" anchor="8 26" body="3 23, 13 23, 13 27, 3 27">
    <action name="stand" frames="0 1" fps="2"/>
  </image>
  <image name="cat" file="cat.png" grid="20 16" anchor="10 14">
    <action name="stand" frames="0"/>
    <action name="walk" frames="1 0 2 0" fps="10"/>
    <action name="stand" facing="left" frames="3"/>
    <action name="walk" facing="left" frames="4 3 5 3" fps="10"/>
  </image>
  <image name="flame" file="flame.png" grid="20 30">
    <action name="burn" frames="0-3" fps="8"/>
  </image>
  <image name="fountain" file="fountain.png" grid="52 48" anchor="24 34"
         body="2 28, 12 22, 36 22, 46 28, 46 39, 34 45, 14 45, 2 39">
    <action name="flow" frames="0-3" fps="8"/>
  </image>
  <image name="boat" file="boat.png" grid="76 76">
    <action name="bob" frames="0-3" fps="3"/>
  </image>
  <image name="flag" file="flag.png" grid="28 56" anchor="5 53" body="2 50, 8 50, 8 54, 2 54">
    <action name="fly" frames="0-3" fps="6"/>
  </image>
  <image name="gull" file="gull.png" grid="22 34">
    <action name="hover" frames="0-3" fps="5"/>
  </image>
  <image name="smoke" file="smoke.png" grid="24 30" anchor="5 30">
    <action name="rise" frames="0-3" fps="4"/>
  </image>
</game>
