<!-- The built-in themes. The first is the default, and every other starts from it. -->
<themes>
  <theme name="dark">
    <color name="background" value="#16181d"/>
    <color name="surface" value="#20232b"/>
    <color name="raised" value="#2f333e"/>
    <color name="sunken" value="#111317"/>
    <color name="line" value="#ffffff1f"/>
    <color name="text" value="#eceef3"/>
    <color name="muted" value="#9ba2b1"/>
    <color name="accent" value="#6ea8fe"/>
    <color name="on_accent" value="#0a1630"/>
    <color name="danger" value="#f2706b"/>
    <color name="warning" value="#f5c151"/>
    <color name="success" value="#5cc98c"/>
    <color name="shade" value="#000000"/>

    <style for="all" color="text" outline_color="shade" font_size="14" font="Inter, Noto Sans, Segoe UI, Helvetica Neue"/>
    <style for="desk" fill="background"/>
    <style for="row column grid" gap="8"/>
    <style for="panel" fill="surface" border="1" border_color="line" radius="10" padding="16"/>
    <style for="heading" font_size="20" bold="true"/>
    <style for="muted" color="muted"/>
    <style for="label" when="disabled" opacity="0.45"/>

    <!-- Buttons -->
    <style for="button" fill="raised" border="1" border_color="line" radius="7" padding="5 14" min_height="32" gap="8" ring="accent"/>
    <style for="button" when="hover" wash="text 8%"/>
    <style for="button" when="pressed" wash="shade 22%"/>
    <style for="button" when="disabled" opacity="0.45"/>
    <style for="primary" fill="accent" color="on_accent" border="0" ring="text"/>
    <style for="danger" fill="danger" color="on_accent" border="0" ring="text"/>
    <style for="flat" fill="none" skin="none" border="0"/>

    <!-- Check boxes, sliders and bars -->
    <style for="checkbox radio switch" gap="8" padding="0 6 0 0" min_height="24"/>
    <style for="checkbox radio switch slider scrollbar progress picture" when="disabled" opacity="0.45"/>
    <style for="checkbox.box radio.box" width="18" height="18" fill="sunken" border="1" border_color="muted 75%" ring="accent"/>
    <style for="checkbox.box" radius="5"/>
    <style for="radio.box" radius="9" padding="5"/>
    <style for="switch.box" width="36" height="20" radius="10" padding="3" fill="text 16%" color="muted" ring="accent"/>
    <style for="checkbox.box radio.box switch.box" when="selected" fill="accent" color="on_accent" border="0"/>
    <style for="checkbox.box radio.box switch.box" when="hover" wash="text 10%"/>
    <style for="checkbox.box radio.box switch.box" when="pressed" wash="shade 22%"/>
    <style for="slider" padding="3 0"/>
    <style for="slider.track" height="4" min_width="140" radius="2" fill="text 18%"/>
    <style for="slider.bar" radius="2" fill="accent"/>
    <style for="slider.thumb" width="18" height="18" radius="9" fill="#ffffff" border="4" border_color="accent" shadow="2" shadow_color="shade 35%"
           ring="accent"/>
    <style for="slider.thumb" when="hover" border="3"/>
    <style for="slider.thumb" when="pressed" border="5"/>
    <style for="progress" fill="raised" border="1" border_color="line" color="accent" radius="5"/>
    <style for="progress.bar" min_width="140" min_height="8"/>
    <style for="progress.text" color="text" font_size="12" bold="true" padding="1 8"/>
    <style for="progress.text" when="selected" color="on_accent"/>
    <style for="canvas" ring="accent"/>
    <style for="separator.line" height="1" fill="line"/>
    <style for="splitter" ring="accent"/>
    <style for="splitter.line" width="5" height="1" fill="line"/>
    <style for="splitter.line" when="hover" height="3" fill="accent 60%"/>
    <style for="splitter.line" when="pressed" height="3" fill="accent"/>

    <!-- Lists, trees and scrolling -->
    <style for="scroll" gap="8" padding="3" radius="4" ring="accent"/>
    <style for="scrollbar" fill="text 7%" radius="6" ring="accent"/>
    <style for="scrollbar.track" width="12" radius="6"/>
    <style for="scrollbar.track" when="hover" fill="text 6%"/>
    <style for="scrollbar.thumb" min_height="32" padding="3" radius="4" fill="text 28%"/>
    <style for="scrollbar.thumb" when="hover" padding="2" fill="text 45%"/>
    <style for="scrollbar.thumb" when="pressed" fill="text 60%"/>
    <style for="list tree" fill="sunken" border="1" border_color="line" radius="8" padding="4" min_width="120" ring="accent"/>
    <style for="list tree" when="disabled" opacity="0.45"/>
    <style for="list.row" padding="3 10" min_height="28" radius="5" gap="6" ring="accent"/>
    <style for="list.row" when="hover" wash="text 6%"/>
    <style for="list.row" when="selected" fill="text 13%"/>
    <style for="list.row" when="selected focused" fill="accent 28%"/>
    <style for="list.heading" padding="6 10" min_height="30" font_size="12.5" bold="true" color="muted"/>
    <style for="list.heading" when="hover" color="text"/>
    <style for="list.heading" when="selected" color="text"/>
    <style for="list.line" height="1" fill="line"/>
    <style for="list.column" min_width="72"/>
    <style for="list.placeholder" color="muted" padding="0 10"/>
    <style for="tree.handle" width="18" gap="4" color="muted"/>

    <!-- Windows, tabs, menus and tooltips -->
    <style for="window" fill="surface" border="1" border_color="line" radius="10" padding="14" gap="8" min_width="140" min_height="80"
           shadow="20" shadow_color="shade 45%"/>
    <style for="window.modal" backdrop="shade 45%"/>
    <style for="window.title" padding="9 14" min_height="38" bold="true" color="muted"/>
    <style for="window.title" when="focused" color="text"/>
    <style for="window.line tabs.line" height="1" fill="line"/>
    <style for="window.close" radius="6" color="muted"/>
    <style for="window.close" when="hover" fill="text 10%" color="text"/>
    <style for="window.close" when="pressed" fill="text 18%"/>
    <style for="tabs" gap="12"/>
    <style for="tabs.tab" padding="8 14" min_height="36" radius="6" color="muted" ring="accent"/>
    <style for="tabs.tab" when="hover" color="text"/>
    <style for="tabs.tab" when="selected" color="text"/>
    <style for="tabs.tab" when="disabled" color="muted 50%"/>
    <style for="tabs.mark" height="2" fill="accent"/>
    <style for="dropdown" fill="raised" border="1" border_color="line" radius="7" padding="5 6 5 12" min_height="32" gap="8" ring="accent"/>
    <style for="dropdown menu" when="hover" wash="text 8%"/>
    <style for="dropdown menu" when="disabled" opacity="0.45"/>
    <style for="dropdown.arrow" color="muted"/>
    <style for="menubar" fill="surface" padding="4 6" gap="2"/>
    <style for="menu" padding="4 10" min_height="28" radius="6" ring="accent"/>
    <style for="menu" when="selected" wash="text 14%"/>
    <style for="popup" fill="raised" border="1" border_color="line" radius="9" padding="5" min_width="140" max_height="420"
           shadow="14" shadow_color="shade 45%"/>
    <style for="popup.row" padding="5 10 5 6" min_height="28" radius="5"/>
    <style for="popup.row" when="selected" fill="accent" color="on_accent"/>
    <style for="popup.hint" color="muted" font_size="13"/>
    <style for="popup.hint" when="selected" color="on_accent"/>
    <style for="popup.row popup.hint" when="disabled" color="muted 60%"/>
    <style for="popup.separator" fill="line" padding="4 6"/>
    <style for="popup.thumb" fill="text 35%" width="4" radius="2"/>
    <style for="tooltip" fill="text" color="background" font_size="12.5" radius="6" padding="5 9" max_width="320" shadow="6" shadow_color="shade 30%"/>

    <!-- Text fields and rich text -->
    <style for="field textarea number" fill="sunken" border="1" border_color="line" radius="7" ring="accent 35%" cursor="text"/>
    <style for="field" padding="5 10" min_height="32"/>
    <style for="textarea" padding="8 12 8 10"/>
    <style for="field textarea number" when="hover" border_color="text 30%"/>
    <style for="field textarea number" when="focused" border_color="accent"/>
    <style for="field textarea number" when="selected" border_color="accent"/>
    <style for="field textarea number" when="disabled" opacity="0.45"/>
    <style for="field.placeholder" color="muted"/>
    <style for="field.caret" fill="text" width="1"/>
    <style for="field.selection" fill="muted 25%"/>
    <style for="field.selection" when="focused" fill="accent 35%"/>
    <style for="textarea.number" color="muted 60%" padding="0 14 0 0"/>
    <style for="textarea.number" when="selected" color="text"/>
    <style for="textarea.suggestions" fill="raised" border="1" border_color="line" radius="6" padding="3"/>
    <style for="textarea.suggestion" padding="2 8" radius="4"/>
    <style for="textarea.suggestion" when="selected" fill="accent" color="on_accent"/>
    <style for="textarea.thumb" fill="text 28%" width="4" min_height="24" radius="2" padding="4"/>
    <style for="textarea.thumb" when="hover" fill="text 50%"/>
    <style for="number" padding="5 28 5 10" min_height="32"/>
    <style for="number.step" color="muted" radius="4" cursor="arrow"/>
    <style for="number.step" when="hover" fill="text 10%" color="text"/>
    <style for="number.step" when="pressed" fill="text 18%"/>
    <style for="number.step" when="disabled" fill="none" color="muted 35%"/>
    <style for="keyboard" fill="surface" border="1" border_color="line" radius="10" padding="8" gap="4" shadow="14" shadow_color="shade 45%"/>
    <style for="keyboard.key" fill="raised" border="1" border_color="line" radius="6" width="32" height="32" font_size="15"/>
    <style for="keyboard.key" when="hover" wash="text 8%"/>
    <style for="keyboard.key" when="selected" fill="accent" color="on_accent" border="0"/>
    <style for="keyboard.hint" color="muted" font_size="9" bold="true" padding="2 4"/>
    <style for="keyboard.hint" when="selected" color="on_accent"/>
    <style for="richtext.link" color="accent" radius="3" ring="accent" cursor="hand"/>
    <style for="richtext.link" when="hover" color="text"/>
    <style for="richtext" when="disabled" opacity="0.45"/>

    <!-- A game: its own interfaces -->
    <style for="interface modal" padding="12"/>
    <style for="modal" fill="shade 45%"/>
    <style for="hud" fill="surface 85%" border="1" border_color="line" radius="10" padding="8 12"/>

    <!-- A game: speech, choices and the inventory -->
    <style for="inventory_layer choices_layer question_layer notices_layer speech_layer" padding="12" gap="8"/>
    <style for="speech_bubble" fill="surface 98%" radius="12" padding="8 14" gap="8" max_width="380" min_width="48" font_size="17"
           shadow="8" shadow_color="shade 35%"/>
    <style for="speech_box choices question log" fill="surface 98%" border="1" border_color="line" radius="14" font_size="17"
           shadow="16" shadow_color="shade 40%"/>
    <style for="speech_box" width="640" padding="14 18" gap="16" color="accent"/>
    <style for="speech_portrait" width="104" height="104" padding="4" fill="sunken" radius="10"/>
    <style for="speech_lines" gap="3"/>
    <style for="speech_speaker" bold="true" font_size="15"/>
    <style for="speech_text" color="text"/>
    <style for="narration" fill="surface 98%" border="1" border_color="line" radius="12" padding="10 20" max_width="600" font_size="17"
           shadow="10" shadow_color="shade 35%"/>
    <style for="notice" fill="surface 98%" border="1" border_color="line" radius="22" padding="4 16" min_height="44" gap="8" font_size="15"
           shadow="8" shadow_color="shade 35%"/>
    <style for="notice_icon" width="32" height="32"/>
    <style for="choices" width="640" max_height="300" padding="8" gap="4"/>
    <style for="choices_cue" padding="5 10" gap="1" color="muted" font_size="15"/>
    <style for="choices_speaker" bold="true" font_size="13"/>
    <style for="choices_rows" gap="2"/>
    <style for="choice" padding="6 10" gap="12" radius="8" min_height="38" cursor="hand"/>
    <style for="choice" when="selected" fill="accent 18%"/>
    <style for="choice" when="pressed" fill="accent 30%"/>
    <style for="choice_number" width="24" height="24" radius="6" fill="text 10%" color="muted" font_size="13" bold="true"/>
    <style for="choice_number" when="selected" fill="accent" color="on_accent"/>
    <style for="question" width="520" padding="16 18" gap="12"/>
    <style for="inventory_bar" fill="surface 96%" border="1" border_color="line" radius="14" padding="6" gap="4"
           shadow="10" shadow_color="shade 35%" cursor="hand"/>
    <style for="inventory_slots" gap="5"/>
    <style for="inventory_slot" width="56" height="56" padding="4" radius="9" fill="text 7%" font_size="11.5"/>
    <style for="inventory_slot" when="hover" fill="text 15%"/>
    <style for="inventory_slot" when="selected" fill="accent 30%" border="2" border_color="accent"/>
    <style for="inventory_slot" when="focused" border="2" border_color="text"/>
    <style for="inventory_slot.count" fill="background 85%" radius="8" padding="0 5" font_size="12" bold="true"/>
    <style for="inventory_slot.equipped" width="15" height="15" radius="8" fill="success" color="on_accent"/>
    <style for="inventory_arrow" width="24" min_height="20" radius="8" color="muted"/>
    <style for="inventory_arrow" when="hover" fill="text 10%" color="text"/>
    <style for="inventory_arrow" when="disabled" opacity="0.3"/>
    <style for="names_layer" padding="4" gap="8"/>
    <style for="name_tag" fill="background 94%" radius="8" padding="5 10" gap="8" font_size="15" max_width="420"/>
    <style for="name_key" fill="text" color="background" radius="5" padding="1 7" font_size="13" bold="true"/>
    <style for="hint.mark" width="26" height="26" padding="5" radius="13" fill="accent" color="on_accent" shadow="5" shadow_color="shade 50%"/>
    <style for="hint.name" fill="background 90%" radius="6" padding="2 8" gap="3" font_size="13" max_width="240"/>
    <style for="pointer.look pointer.talk pointer.take pointer.leave pointer.attack pointer.item" fill="#20232b" color="#fff"
           outline_color="#000" border="1" border_color="#ffffff70" radius="13"/>
    <style for="pointer.click pointer.use" cursor="hand"/>
    <style for="pointer.wait" cursor="progress"/>
    <style for="ending_text" backdrop="#000 65%" color="#fff" font_size="52" bold="true" padding="0 0 40 0"/>
    <style for="log_screen" fill="shade 50%" padding="16"/>
    <style for="log" fill="surface" width="660" height="440" padding="14 14 14 20" font_size="15"/>
    <style for="log_title" font_size="20" bold="true"/>
    <style for="log_scroll" ring="none"/>
    <style for="log_entries" gap="8" padding="0 12 0 0"/>
    <style for="log_speech log_narration log_reply log_got" gap="14"/>
    <style for="log_speaker" width="96" bold="true"/>
    <style for="log_narration" color="muted"/>
    <style for="log_reply" color="accent"/>
    <style for="log_got" color="success"/>
    <style for="log_page" fill="text 6%" radius="6" padding="4 10" color="muted" font_size="13" bold="true"/>

    <!-- A game: cut-scenes and presentations -->
    <style for="cutscene.bar" fill="#000000" height="46"/>
    <style for="skip_hint" color="#e4e6eb" fill="#000000cc" radius="8" font_size="13" padding="7 12"/>
    <style for="cutscene.hold" fill="#ffffff" height="2" radius="1" gap="2"/>
    <style for="presentation.focus" border="3" border_color="accent" radius="6" gap="3"/>

    <!-- A game: menus -->
    <style for="screen" fill="shade 55%" padding="14" font_size="15"/>
    <style for="title_screen" fill="none" padding="0"/>
    <style for="ending_screen" fill="none" padding="14 14 36 14"/>
    <style for="title_front" fill="#00000059"/>
    <style for="title_column" fill="#0b0d12d9" color="#ffffff" padding="28 36" gap="22" width="340"/>
    <style for="game_title" font_size="36" bold="true" padding="0 16"/>
    <style for="title_items" gap="4" padding="3"/>
    <style for="title_scroll.thumb" fill="#ffffff66"/>
    <style for="title_item" fill="none" skin="none" border="0" font_size="18" padding="8 13" min_height="42"/>
    <style for="title_item" when="hover" wash="#ffffff24"/>
    <style for="title_item" when="focused" fill="#ffffff1a"/>
    <style for="menu_sheet" fill="surface" border="1" border_color="line" radius="14" padding="18 20" gap="12" shadow="28" shadow_color="shade 50%"/>
    <style for="menu_heading" font_size="22" bold="true" padding="0 3"/>
    <style for="pause_sheet" width="290"/>
    <style for="confirm_sheet" width="380" padding="22" gap="20" font_size="16"/>
    <style for="menu_items" gap="7" padding="3"/>
    <style for="menu_item" font_size="16" min_height="40"/>
    <style for="menu_choice" min_width="96" min_height="36"/>
    <style for="ending_bar" fill="surface" border="1" border_color="line" radius="14" padding="10" shadow="20" shadow_color="shade 50%"/>
    <style for="menu_button" width="36" height="36" padding="11 10" radius="10" fill="surface 85%" border="1" border_color="line" cursor="hand"/>
    <style for="menu_button" when="hover" wash="text 12%"/>
    <style for="menu_notice" fill="text" color="background" font_size="15" radius="10" padding="8 18" gap="2" max_width="520" shadow="10" shadow_color="shade 40%"/>
    <style for="menu_failure" fill="danger" color="on_accent"/>
    <style for="menu_cause" font_size="12"/>
    <style for="slot_grid" gap="10" padding="3"/>
    <style for="slot_row" width="368" gap="3"/>
    <style for="slot" padding="8" radius="10"/>
    <style for="slot_inside" gap="12"/>
    <style for="slot_frame" width="128" height="76" fill="sunken"/>
    <style for="slot_words" gap="2"/>
    <style for="slot_page" bold="true"/>
    <style for="slot_empty" bold="false" color="muted"/>
    <style for="slot_damaged" color="danger"/>
    <style for="slot_detail" color="muted" font_size="12.5"/>
    <style for="slot_delete" color="muted" font_size="18" padding="0" width="28" min_height="28"/>
    <style for="slot_delete" when="hover" color="danger"/>
    <style for="settings_body" width="560" min_height="360" max_height="360"/>
    <style for="settings_grid" gap="20" padding="10 6"/>
    <style for="setting" min_height="32"/>
    <style for="setting_name" min_width="130"/>
    <style for="setting_figure" width="48" color="muted"/>
    <style for="bindings_foot" padding="0 0 0 6"/>
    <style for="bindings_grid" gap="6" padding="3 14 3 6"/>
    <style for="bindings_heading" color="muted" font_size="13"/>
    <style for="binding" width="108" min_height="30" padding="3 4" font_size="13.5" fill="raised" border="1" border_color="line" radius="7" ring="accent"/>
    <style for="binding" when="hover" wash="text 8%"/>
    <style for="binding" when="selected" fill="accent" color="on_accent" ring="text"/>

    <!-- A game on a server -->
    <style for="nameplate.name" fill="background 72%" radius="6" padding="1 7" gap="3" font_size="13" bold="true" max_width="200"/>
    <style for="nameplate.name" when="selected" color="accent"/>
    <style for="nameplate.saying" fill="text" color="background" radius="9" padding="4 10" gap="3" font_size="14" max_width="300"
           shadow="5" shadow_color="shade 35%"/>
    <style for="chat_layer" padding="12"/>
    <style for="chat" fill="surface 96%" border="1" border_color="line" radius="12" padding="8" gap="6" width="420" height="250"
           shadow="12" shadow_color="shade 35%"/>
    <style for="chat_closed" max_width="420" gap="4"/>
    <style for="chat_scroll" ring="none"/>
    <style for="chat_lines" gap="3"/>
    <style for="chat_line" gap="7"/>
    <style for="chat_afloat" fill="background 82%" radius="7" padding="3 9"/>
    <style for="chat_here" color="accent" bold="true"/>
    <style for="chat_all" color="warning" bold="true"/>
    <style for="chat_private" color="success" bold="true"/>
    <style for="chat_server" color="muted" italic="true"/>
    <style for="chat_failure" color="danger" italic="true"/>
    <style for="chat_entry" gap="6"/>
    <style for="chat_button" fill="background 82%" skin="none" color="muted" font_size="13" padding="3 12" min_height="26" radius="13"/>
    <style for="lobby" fill="background" padding="16"/>
    <style for="lobby_card" fill="surface" border="1" border_color="line" radius="16" padding="28 32" gap="14" width="400" font_size="15"
           shadow="32" shadow_color="shade 50%"/>
    <style for="lobby_head" gap="2" padding="0 0 8 0"/>
    <style for="lobby_title" font_size="26" bold="true"/>
    <style for="lobby_entry" gap="5"/>
    <style for="lobby_label" color="muted" font_size="13"/>
    <style for="lobby_field" padding="8 12" min_height="38"/>
    <style for="lobby_cause" fill="danger 14%" color="danger" radius="8" padding="8 12" font_size="14"/>
    <style for="lobby_buttons" gap="4" padding="6 0 0 0"/>
    <style for="lobby_button" min_height="40" bold="true"/>
    <style for="lobby_link" color="accent" font_size="14"/>
    <style for="lobby_alarm" color="warning" font_size="17" bold="true"/>
    <style for="lobby_fingerprint" font="DejaVu Sans Mono, Menlo, Consolas, monospace" fill="sunken" radius="8" padding="10" font_size="13.5"/>
    <style for="lobby_notice" fill="surface" border="1" border_color="line" radius="20" padding="9 18" gap="12" font_size="15"
           shadow="12" shadow_color="shade 40%"/>
    <style for="lobby_wait" width="90" color="warning"/>

    <!-- A game: selection and the minimap -->
    <style for="strategy" padding="12"/>
    <style for="strategy.ring" border="2" border_color="#8dffb0" min_width="16"/>
    <style for="strategy.box" fill="#8dffb0 14%" border="1.5" border_color="#8dffb0" radius="2"/>
    <style for="strategy.move" width="36" border="2.5" border_color="#8dffb0"/>
    <style for="strategy.attack" width="48" border="2.5" border_color="#ff6b61"/>
    <style for="strategy.health" fill="#101318d9" height="5" padding="1" radius="2" min_width="16" max_width="80"/>
    <style for="strategy.own" fill="#6ee79a" radius="1"/>
    <style for="strategy.foe" fill="#ff6b61" radius="1"/>
    <style for="strategy.group" color="#ffffff" outline="1.5" outline_color="#101318" bold="true" font_size="12"/>
    <style for="strategy.sights" width="26" radius="13" border="2" border_color="#ffffff" outline_color="#101318a0"/>
    <style for="minimap" fill="surface 92%" border="1" border_color="line" radius="7" padding="4" shadow="10" shadow_color="shade 40%" cursor="hand"/>
    <style for="minimap.page" max_width="180" max_height="130" fill="#00000030"/>
    <style for="minimap.view" border="1.5" border_color="#ffffff" radius="1"/>
    <style for="minimap.own minimap.foe minimap.other" width="6" radius="3" border="1" border_color="#101318" fill="#f5c151"/>
    <style for="minimap.own" fill="#6ee79a"/>
    <style for="minimap.own" when="selected" fill="#ffffff"/>
    <style for="minimap.foe" fill="#ff6b61"/>

    <!-- The debug overlay -->
    <style for="debug" font_size="12" color="text" bold="false" italic="false" outline="0"/>
    <style for="reload_faults" fill="#a8201a" color="#ffffff" font_size="15" padding="8 12" outline="0"/>
    <style for="debug_side" padding="8" gap="6"/>
    <style for="debug_panel" fill="background 90%" border="1" border_color="line" radius="8" padding="8 10" gap="2"/>
    <style for="debug_switches" padding="4" gap="0"/>
    <style for="debug_pointer" padding="4 9"/>
    <style for="debug_switch" padding="2 10 2 7" min_height="21" gap="7" radius="5" color="muted" ring="accent"/>
    <style for="debug_switch" when="hover" wash="text 10%"/>
    <style for="debug_switch" when="selected" color="text"/>
    <style for="debug_switch.lamp" width="10" radius="5" border="1" border_color="muted 70%"/>
    <style for="debug_switch.lamp" when="selected" border="0"/>
    <style for="debug_times debug_messages" width="270"/>
    <style for="debug_when" color="muted" min_width="32"/>
    <style for="debug_graph" height="42" padding="0 0 6 0"/>
    <style for="debug_tick debug_repeats" color="warning"/>
    <style for="debug_paint debug.panels" color="accent"/>
    <style for="debug_output debug_command" font="DejaVu Sans Mono, Menlo, Consolas, monospace" fill="none" border="0" padding="4 2" min_height="0" ring="none"/>
    <style for="debug.cells" color="#ff5252" fill="#a8001c 58%"/>
    <style for="debug.ground" fill="#0a3cff 30%"/>
    <style for="debug.foundations" color="#ffd83d" border="2"/>
    <style for="debug.level" color="#ffd83d 65%" border="1"/>
    <style for="debug.bodies" color="#35e0ff" border="2"/>
    <style for="debug.triggers" color="#e879ff" border="2"/>
    <style for="debug.paths" color="#8dff6a" border="2" outline="1" outline_color="#000000 60%"/>
    <style for="debug.names" color="text" fill="background 80%" font_size="11" radius="4" padding="0 4" gap="4"/>
    <style for="debug.damage" color="#ff9330" fill="#ff9330 22%" border="1" border_color="#ff9330"/>
  </theme>

  <theme name="light">
    <color name="background" value="#f3f4f7"/>
    <color name="surface" value="#ffffff"/>
    <color name="raised" value="#f7f8fa"/>
    <color name="sunken" value="#ebedf1"/>
    <color name="line" value="#10182829"/>
    <color name="text" value="#1a1e27"/>
    <color name="muted" value="#5f6776"/>
    <color name="accent" value="#2563eb"/>
    <color name="on_accent" value="#ffffff"/>
    <color name="danger" value="#d1342e"/>
    <color name="warning" value="#b27400"/>
    <color name="success" value="#17834a"/>
    <color name="shade" value="#1018289f"/>
    <style for="field textarea number list tree" fill="surface"/>
  </theme>
</themes>
