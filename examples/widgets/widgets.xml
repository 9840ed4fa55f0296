<stack>
  <column gap="0">
    <menubar>
      <menu name="file" text="File">
        <command text="New" shortcut="Ctrl+N"/>
        <command text="Save" shortcut="Ctrl+S" enabled="false"/>
        <menu text="Recent"><command text="The harbour"/><command text="The well"/></menu>
        <separator/>
        <command name="quit" text="Quit" shortcut="Ctrl+Q"/>
      </menu>
      <menu text="View">
        <command name="light" text="Light theme" check="true" shortcut="Ctrl+L"/>
        <command name="play" text="Play the harbour" shortcut="F5"/>
      </menu>
    </menubar>
    <row padding="16" gap="16" grow="1">
      <tree name="pages" width="190" align="fill" levels="0 1 1 2 2 0 1 1" open="0 2 5" value="3"
            items="Pages | Quay | Market | Grocer | Sailor | Sounds | Bell | Water"/>
      <tabs name="tabs" grow="1" align="fill">
        <grid title="Character" columns="2" gap="12">
          <label text="Name"/><field name="name" text="Mira" placeholder="What she is called"/>
          <label text="Calling"/><dropdown name="calling" items="Sailor | Grocer | Keeper" value="0"/>
          <label text="Gold"/><number value="25" min="0" max="999"/>
          <label text="Speed"/><slider name="speed" value="60"/>
          <label text="Health"/><progress name="health" value="60" color="success"/>
          <label text="Faces"/><row gap="16"><radio text="Left" value="true"/><radio text="Right"/></row>
          <label text="Flags"/><row gap="16"><checkbox text="Visible" value="true"/><switch text="Can swim"/></row>
          <label text="Notes"/><textarea rows="3" text="She came on the last ferry, and owes the grocer for a lantern."/>
          <richtext span="2" text="Text can be [b]bold[/b], [color=warning]coloured[/color], or [link=more]a link[/link]."/>
          <row span="2" justify="end">
            <button name="remove" text="Remove" class="danger" tooltip="Asks first"/>
            <spacer/>
            <button text="Undo" enabled="false"/>
            <button text="Apply" class="primary"/>
          </row>
        </grid>
        <list name="goods" title="Goods" columns="Item | Price | Stock" sortable="true" multiple="true"/>
        <scroll title="Picture" direction="both"><picture image="../harbour/harbour.png" fit="none"/></scroll>
      </tabs>
    </row>
  </column>
  <window name="player" title="The harbour" width="500" height="330" padding="6" visible="false"/>
  <window name="question" title="Remove Mira?" modal="true" resizable="false" visible="false" width="320" gap="16">
    <label text="All that she carries goes with her."/>
    <row justify="end"><button name="keep" text="Keep"/><button name="sure" text="Remove" class="danger"/></row>
  </window>
</stack>
