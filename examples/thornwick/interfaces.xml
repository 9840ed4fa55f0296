<library>
  <interface name="status" visible="{not player.in_cutscene}">
    <column class="plate" place="top left" gap="5" passive="true">
      <row gap="8">
        <picture image="hero_face" width="64" height="64"/>
        <column gap="4" justify="center">
          <progress name="health" class="health" value="{player.health}" max="{player.max_health}" width="150"
                    text="{player.health} / {player.max_health}"/>
          <progress name="experience" class="experience" value="{player.experience}" max="{next_level(player)}"/>
          <row gap="3">
            <label name="level" bold="true" grow="1" wrap="false">Level {player.level}</label>
            <picture image="coin" width="32" height="32"/>
            <label name="gold" bold="true" color="accent">{player.gold}</label>
          </row>
        </column>
      </row>
    </column>

    <column name="tasks" class="tasks" place="top right" gap="2" visible="{tasks()}" passive="true">
      <label each="task in tasks()" text="• {task}" wrap="false"/>
    </column>

    <column name="foe" place="top" gap="2" passive="true"
            visible="{player.foe and player.foe.page == player.page and 200 > distance(player, player.foe)}">
      <label class="foe_name" bold="true" text="{player.foe}" text_align="center"/>
      <progress class="foe" value="{player.foe.health}" max="{player.foe.max_health}"
                width="{min(80 + player.foe.max_health, 280)}" align="center"/>
    </column>
  </interface>

  <!-- `sender` is the keeper, so the smith and the herbalist share it. -->
  <interface name="shop" modal="true">
    <column class="menu_sheet" place="center" width="500" gap="10">
      <label class="menu_heading">{sender}’s wares</label>
      <row each="ware in sender" gap="12">
        <picture image="{ware}" width="32" height="32" align="center"/>
        <column grow="1" gap="0">
          <label bold="true">{ware}</label>
          <label class="muted">{ware.description}</label>
        </column>
        <label color="accent" align="center" wrap="false">{ware.price} gold</label>
        <button text="Buy" align="center" enabled="{player.gold >= ware.price and not (ware.slot and player has ware.sort)}">
          <script>on click: buy(ware)</script>
        </button>
      </row>
      <separator/>
      <row>
        <label grow="1" align="center">You have {player.gold} gold.</label>
        <button text="Leave"><script>on click: close</script></button>
      </row>
    </column>
    <script>
      function buy(ware):
          let sort = ware.sort
          player.gold -= ware.price
          give sort to player
          if ware.slot: equip player with sort
          play buy
    </script>
  </interface>

  <!-- The pause screen: the world stands still while it is read. -->
  <interface name="journal">
    <row class="menu_sheet" place="center" gap="28">
      <column gap="6" width="170">
        <label class="menu_heading">{player}</label>
        <label>Level {player.level}</label>
        <label class="muted">Experience {player.experience} / {next_level(player)}</label>
        <label>Attack {(player.weapon and player.weapon.damage or 1) + player.level - 1} · Defence {player.defence}</label>
        <spacer/>
        <button text="Resume" action="resume"/>
        <button text="Save" action="save"/>
        <button text="Load" action="load"/>
        <button text="Settings" action="settings"/>
        <button text="Title screen" action="title"/>
      </column>
      <column gap="8" width="440">
        <label class="menu_heading">Quests</label>
        <label visible="{not journal()}" class="muted">None yet. Talk to anybody with a mark over their head.</label>
        <column each="entry in journal()" gap="0">
          <label bold="true" color='{entry[2] and "muted" or "accent"}'>{entry[0]}</label>
          <label color='{entry[2] and "muted" or "text"}'>{entry[1]}</label>
        </column>
        <spacer/>
        <separator/>
        <row gap="10" font_size="13">
          <label class="muted" text="Attack&#10;Talk&#10;Bag"/>
          <label text="Space · pad X&#10;E · pad A&#10;I · pad Y" grow="1"/>
          <label class="muted" text="Dodge&#10;Potion&#10;Swap weapon"/>
          <label text="C · right shoulder&#10;R · left shoulder&#10;F · right trigger"/>
        </row>
      </column>
    </row>
  </interface>
</library>
