<!-- The editors' theme, and what the window shows whether or not a game is open. -->
<column name="frame" gap="0">
  <theme name="editor" like="dark">
    <color name="background" value="#1b1e25"/>
    <color name="surface" value="#23272f"/>
    <style for="all" font_size="13"/>
    <style for="row column grid" gap="6"/>
    <style for="button" radius="5" padding="3 10" min_height="26" gap="6"/>
    <style for="field" radius="5" padding="3 7" min_height="26"/>
    <style for="number" radius="5" padding="3 20 3 7" min_height="26"/>
    <style for="textarea" radius="5"/>
    <style for="dropdown" radius="5" padding="3 2 3 8" min_height="26" gap="4"/>
    <style for="checkbox.box radio.box" width="16" height="16"/>
    <style for="checkbox.box" radius="4"/>
    <style for="radio.box" padding="4"/>
    <style for="slider.thumb" width="14" height="14" radius="7" border="3"/>
    <style for="slider.track" min_width="80"/>
    <style for="list tree" radius="5" padding="2"/>
    <style for="list.row" padding="2 8" min_height="24" radius="4"/>
    <style for="list.row" when="selected" fill="accent 20%"/>
    <style for="list.row" when="selected focused" fill="accent 32%"/>
    <style for="list.heading" padding="3 8" min_height="26" font_size="12"/>
    <style for="tree.handle" width="16" gap="2"/>
    <style for="icons.icon" width="16"/>
    <style for="thumbs.icon" width="28"/>
    <style for="tabs" gap="6"/>
    <style for="tabs.tab" padding="5 14" min_height="30"/>
    <style for="panes.tab" min_height="34" padding="6 16"/>
    <style for="menubar" padding="2 4" fill="none"/>
    <style for="menu" padding="3 9" min_height="26" radius="5"/>
    <style for="popup" radius="7" padding="4" max_height="520"/>
    <style for="popup.row" padding="3 10 3 4" min_height="25"/>
    <style for="popup.hint" font_size="12"/>
    <style for="panel" radius="7" padding="10"/>
    <style for="heading" font_size="17"/>

    <style for="tool" width="28" height="28" radius="5" color="text 85%"/>
    <style for="tool" when="hover" fill="text 10%" color="text"/>
    <style for="tool" when="pressed" fill="text 18%"/>
    <style for="tool" when="disabled" fill="none" opacity="0.35"/>
    <style for="toolbar" fill="surface" padding="4 6" gap="3" min_height="36"/>
    <style for="side" fill="surface" padding="8"/>
    <style for="section" color="muted" font_size="12" bold="true"/>
    <style for="blank" padding="40" gap="12" color="muted"/>
    <style for="bare" fill="none" border="0" radius="0" ring="none"/>
    <style for="slim" fill="none" border="0" min_height="22" padding="1 8" color="muted"/>
    <style for="chosen" fill="text 12%" color="text"/>
    <style for="wrong" color="danger"/>
    <style for="doubtful" color="warning"/>
    <style for="card" padding="12 14" radius="8" fill="surface"/>
    <style for="chosen_card" border="2" border_color="accent" fill="accent 12%"/>
    <style for="keys" fill="raised" border="1" border_color="line" radius="4" padding="0 6" font_size="12"/>
  </theme>
  <row fill="surface" gap="0">
    <menubar name="menus"/>
    <row name="tools" class="toolbar" grow="1" padding="3 6" min_height="0"/>
  </row>
  <separator/>
  <stack name="middle" grow="1"/>
  <separator/>
  <row fill="surface" padding="1 4 1 10" min_height="24">
    <label name="status" class="muted" wrap="false" grow="1"/>
    <button name="tool_problems" class="slim" focusable="false" visible="false" tooltip="Show or hide the problems (Ctrl+J)">
      <icon name="problems_icon" icon="check"/>
    </button>
  </row>
</column>
