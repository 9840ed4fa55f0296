<library>
  <!-- Ways, signs and chests tell their page, whose script knows what each one means. -->
  <prototype name="way" kind="trigger">
    <script>on enter: send cross to self.page</script>
  </prototype>
  <prototype name="sign" kind="thing" title="sign" image="sign">
    <script>
      on click:
          walk player to self
          send read to self.page
    </script>
  </prototype>

  <!-- Its treasure is found once by each player. After that it fills with a few coins. -->
  <prototype name="chest" kind="thing" title="chest" image="chest">
    <script>
      on click:
          walk player to self
          if self.name not in (player.looted or []):
              player.looted += [self.name]
              send plunder to self.page
          elif self.emptied:
              say "It is empty, for now."
              stop
          else:
              scatter(6, self, player)
          play chest at self
          self.image = "chest_open"
          self.emptied = game.ticks

      every 10 seconds:
          if self.emptied and game.ticks - self.emptied > 120 * 60:
              self.image = "chest"
              self.emptied = none
    </script>
  </prototype>

  <prototype name="pot" kind="thing" title="pot" image="pot">
    <script>
      on hit:
          hide self
          spawn puff at self
          play smash at self
          self.broken = game.ticks
          if sender is not adventurer: stop
          if sender.health < sender.max_health and random(0, 1):
              let prize = spawn heart at self
              prize.owner = sender
          else:
              scatter(random(1, 2), self, sender)

      every 10 seconds:
          if not self.visible and game.ticks - self.broken > 60 * 60 and not adventurers(self, 200): show self
    </script>
  </prototype>

  <prototype name="herb" kind="thing" title="moonwort plant" image="herb" separate="all">
    <script>
      on click:
          walk player to self
          if player.herbs == "done" or count(player, moonwort) >= 3:
              say "You have no need of more."
          elif self.visible:
              hide self
              self.picked = game.ticks
              play pickup
              give moonwort to player

      every 10 seconds:
          if not self.visible and game.ticks - self.picked > 60 * 60: show self
          if self.visible: spawn sparkle at self
    </script>
  </prototype>

  <!-- It heals, and whoever falls wakes at the last one that they touched. -->
  <prototype name="shrine" kind="thing" title="shrine" image="shrine">
    <script>
      on click:
          walk player to self
          player.haven = self
          send heal to player with amount = player.max_health
          play drink
          menu "autosave"
          say "Your wounds close. If you fall, you will wake here."
    </script>
  </prototype>
  <prototype name="well" like="shrine" title="well" image="well"/>

  <prototype name="belfry" kind="thing" title="belfry" image="belfry" frame="0" fade="0.6" separate="all"
             script="scripts/belfry.script"/>

  <prototype name="grave" kind="thing" title="mossy grave" image="grave">
    <script>
      on click:
          walk player to self
          if player.song != "begun" or player has locket:
              say "“Elowen, Queen. Her crown she gave for a bell.” The wind in the thorn is almost a tune."
              stop
          spawn sparkle at self
          play quest
          give locket to player
          say "“Elowen, Queen.” The singing stops. Among the roots lies a locket."
    </script>
  </prototype>

  <!-- It shuts behind each player, so that everybody must find a key. -->
  <prototype name="gate" kind="thing" title="iron gate" image="gate">
    <script>
      on click:
          walk player to self
          if not (player has barrow_key or player.y < self.y - 8):
              play refuse
              say "Locked. The key will be with the dead, in one of the side chambers."
          elif self.visible:
              play gate at self
              shake for 0.3 by 2
              hide self

      every 3 seconds:
          if not self.visible and not adventurers(self, 64): show self
    </script>
  </prototype>

  <prototype name="throne" kind="thing">
    <script>
      on near 104:
          if self.holder: stop
          if not player.king:
              self.holder = spawn king at self
              self.holder.lair = self
              send wake to self.holder
          elif player.king == "bowed":
              self.holder = spawn bowed_king at self
    </script>
  </prototype>
  <prototype name="bell_stand" kind="thing" title="stolen bell" image="great_bell"
             description="The bell of Thornwick. Somebody has been polishing it."/>
</library>
