<library>
  <!-- `worth` is experience. `recoil` is how many pixels a blow pushes it, in each of four ticks. -->
  <prototype name="monster" kind="character" side="barrow" radius="4" wanders="28" script="scripts/monster.script">
    <param name="recoil" value="3"/>
  </prototype>

  <!-- These two need no script: a guard with a weapon finds, chases and gives up by itself. -->
  <prototype name="slime" like="monster" title="slime" image="slime" speed="34" guards="72" pursues="130"
             description="Slow, and mostly cabbage.">
    <param name="max_health" value="8"/>
    <param name="worth" value="3"/>
    <param name="gold" value="3"/>
    <weapon title="ooze" reach="9" rate="0.9" damage="2" equipped="true"/>
  </prototype>
  <prototype name="archer" like="monster" title="bone archer" image="archer" speed="40" guards="130" pursues="160"
             description="It cannot shoot through a pillar.">
    <param name="max_health" value="20"/>
    <param name="worth" value="9"/>
    <param name="gold" value="6"/>
    <weapon title="bone bow" reach="110" rate="0.55" damage="6" projectile="slow_arrow" sound="shoot"
            equipped="true"/>
  </prototype>
  <prototype name="slow_arrow" like="arrow" speed="140"/>

  <prototype name="bat" like="monster" title="bat" image="bat" speed="64" script="scripts/bat.script"
             description="It bites, and is gone.">
    <param name="max_health" value="7"/>
    <param name="worth" value="4"/>
    <param name="gold" value="3"/>
  </prototype>
  <prototype name="wolf" like="monster" title="wolf" image="wolf" speed="58" script="scripts/wolf.script"
             description="It crouches before it springs. Step aside.">
    <param name="max_health" value="20"/>
    <param name="worth" value="7"/>
    <param name="gold" value="5"/>
  </prototype>
  <prototype name="skeleton" like="monster" title="skeleton" image="skeleton" speed="46"
             script="scripts/skeleton.script" description="It swings hard and slowly. Arrows rattle through it.">
    <param name="max_health" value="36"/>
    <param name="worth" value="11"/>
    <param name="gold" value="7"/>
    <param name="recoil" value="2"/>
    <param name="bony" value="true"/>
  </prototype>
  <prototype name="thrall" like="skeleton" title="thrall">
    <param name="max_health" value="26"/>
    <param name="worth" value="6"/>
    <param name="gold" value="3"/>
  </prototype>
  <prototype name="wisp" like="monster" title="wisp" image="wisp" speed="24" script="scripts/wisp.script"
             description="It is never quite where you left it.">
    <param name="max_health" value="18"/>
    <param name="worth" value="10"/>
    <param name="gold" value="6"/>
    <weapon title="cold fire" reach="130" rate="1" damage="6" projectile="bolt" sound="cast" equipped="true"/>
  </prototype>
  <prototype name="bolt" kind="thing" image="bolt" speed="105"/>

  <prototype name="king" like="monster" title="Barrow King" image="king" portrait="king_face" speed="40" radius="9"
             wanders="0" script="scripts/king.script">
    <param name="max_health" value="540"/>
    <param name="worth" value="60"/>
    <param name="gold" value="0"/>
    <param name="recoil" value="0"/>
  </prototype>
  <prototype name="bowed_king" kind="character" title="King Aldric" image="king" portrait="king_face" radius="9"
             opacity="0.8" script="scripts/bowed_king.script"/>
  <prototype name="ghostfire" like="bolt">
    <script>
      on near 9:
          send hit to player with damage = 7
          remove self
      every 0.1 seconds:
          if ground(self) in ["obstacle", none]: remove self
    </script>
  </prototype>

  <!-- A lair keeps one monster alive. The next comes after a while, when nobody is looking. -->
  <prototype name="lair" kind="thing" visible="false">
    <script>
      on birth: breed()

      every 5 seconds:
          if self.monster: stop
          self.empty_for += 5
          if self.empty_for >= 45 and not adventurers(self, 200): breed()

      function breed():
          let sort = self.breeds
          let monster = spawn sort at self
          monster.lair = self
          self.monster = monster
          self.empty_for = 0
    </script>
  </prototype>
  <prototype name="slime_lair" like="lair">
    <param name="breeds" value="slime"/>
    <script>
      # There must be enough for all who have come on Hob's errand.
      every 1 seconds:
          if self.monster: stop
          let wanted = 0
          for each in near(self, 500):
              if each is slime: wanted -= 1
              if each is adventurer and each.slimes == "begun": wanted += 5 - (each.slimes_slain or 0)
          if wanted > 0: breed()
    </script>
  </prototype>
  <prototype name="bat_lair" like="lair"><param name="breeds" value="bat"/></prototype>
  <prototype name="wolf_lair" like="lair"><param name="breeds" value="wolf"/></prototype>
  <prototype name="skeleton_lair" like="lair"><param name="breeds" value="skeleton"/></prototype>
  <prototype name="archer_lair" like="lair"><param name="breeds" value="archer"/></prototype>
  <prototype name="wisp_lair" like="lair"><param name="breeds" value="wisp"/></prototype>
</library>
