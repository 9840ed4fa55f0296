<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="240" tileheight="150" tilecount="124" columns="0">
 <tile id="0"><image width="152" height="110" source="props/hall.png"/><objectgroup><object id="1" x="16" y="47" width="120" height="60"/></objectgroup></tile>
 <tile id="1"><image width="128" height="88" source="props/cottage.png"/><objectgroup><object id="1" x="16" y="41" width="96" height="44"/></objectgroup></tile>
 <tile id="2"><image width="128" height="88" source="props/farmhouse.png"/><objectgroup><object id="1" x="16" y="41" width="96" height="44"/></objectgroup></tile>
 <tile id="3"><image width="120" height="88" source="props/lodge.png"/><objectgroup><object id="1" x="16" y="41" width="88" height="44"/></objectgroup></tile>
 <tile id="4"><image width="128" height="96" source="props/forge.png"/><objectgroup><object id="1" x="16" y="45" width="96" height="48"/></objectgroup><animation><frame tileid="4" duration="150"/><frame tileid="5" duration="150"/><frame tileid="6" duration="150"/><frame tileid="7" duration="150"/></animation></tile>
 <tile id="5"><image width="128" height="96" source="props/forge-1.png"/></tile>
 <tile id="6"><image width="128" height="96" source="props/forge-2.png"/></tile>
 <tile id="7"><image width="128" height="96" source="props/forge-3.png"/></tile>
 <tile id="8"><image width="112" height="132" source="props/mill.png"/><objectgroup><object id="1" x="34" y="107" width="44" height="22"/></objectgroup><animation><frame tileid="8" duration="180"/><frame tileid="9" duration="180"/><frame tileid="10" duration="180"/><frame tileid="11" duration="180"/><frame tileid="12" duration="180"/><frame tileid="13" duration="180"/><frame tileid="14" duration="180"/><frame tileid="15" duration="180"/></animation></tile>
 <tile id="9"><image width="112" height="132" source="props/mill-1.png"/></tile>
 <tile id="10"><image width="112" height="132" source="props/mill-2.png"/></tile>
 <tile id="11"><image width="112" height="132" source="props/mill-3.png"/></tile>
 <tile id="12"><image width="112" height="132" source="props/mill-4.png"/></tile>
 <tile id="13"><image width="112" height="132" source="props/mill-5.png"/></tile>
 <tile id="14"><image width="112" height="132" source="props/mill-6.png"/></tile>
 <tile id="15"><image width="112" height="132" source="props/mill-7.png"/></tile>
 <tile id="16"><image width="56" height="52" source="props/stall.png"/><objectgroup><object id="1" x="6" y="35" width="44" height="14"/></objectgroup></tile>
 <tile id="17"><image width="74" height="79" source="props/oak.png"/><objectgroup><object id="1" x="31" y="68" width="12" height="8"/></objectgroup></tile>
 <tile id="18"><image width="62" height="67" source="props/elm.png"/><objectgroup><object id="1" x="26" y="56" width="10" height="8"/></objectgroup></tile>
 <tile id="19"><image width="66" height="71" source="props/ash.png"/><objectgroup><object id="1" x="27" y="60" width="12" height="8"/></objectgroup></tile>
 <tile id="20"><image width="64" height="69" source="props/maple.png"/><objectgroup><object id="1" x="27" y="58" width="10" height="8"/></objectgroup></tile>
 <tile id="21"><image width="56" height="61" source="props/apple.png"/><objectgroup><object id="1" x="24" y="50" width="8" height="8"/></objectgroup></tile>
 <tile id="22"><image width="44" height="68" source="props/birch.png"/><objectgroup><object id="1" x="19" y="58" width="6" height="7"/></objectgroup></tile>
 <tile id="23"><image width="52" height="78" source="props/pine.png"/><objectgroup><object id="1" x="22" y="67" width="8" height="8"/></objectgroup></tile>
 <tile id="24"><image width="52" height="68" source="props/fir.png"/><objectgroup><object id="1" x="22" y="57" width="8" height="8"/></objectgroup></tile>
 <tile id="25"><image width="72" height="68" source="props/thorn.png"/><objectgroup><object id="1" x="31" y="57" width="10" height="8"/></objectgroup></tile>
 <tile id="26"><image width="72" height="68" source="props/snag.png"/><objectgroup><object id="1" x="31" y="57" width="10" height="8"/></objectgroup></tile>
 <tile id="27"><image width="30" height="24" source="props/bush.png"/><objectgroup><object id="1" x="8" y="14" width="14" height="7"/></objectgroup></tile>
 <tile id="28"><image width="30" height="24" source="props/roses.png"/><objectgroup><object id="1" x="8" y="14" width="14" height="7"/></objectgroup></tile>
 <tile id="29"><image width="30" height="24" source="props/elder.png"/><objectgroup><object id="1" x="8" y="14" width="14" height="7"/></objectgroup></tile>
 <tile id="30"><image width="30" height="24" source="props/gorse.png"/><objectgroup><object id="1" x="8" y="14" width="14" height="7"/></objectgroup></tile>
 <tile id="31"><image width="24" height="24" source="props/wheat.png"/><animation><frame tileid="31" duration="670"/><frame tileid="32" duration="670"/></animation></tile>
 <tile id="32"><image width="24" height="24" source="props/wheat-1.png"/></tile>
 <tile id="33"><image width="24" height="24" source="props/reeds.png"/><animation><frame tileid="33" duration="740"/><frame tileid="34" duration="740"/></animation></tile>
 <tile id="34"><image width="24" height="24" source="props/reeds-1.png"/></tile>
 <tile id="35"><image width="24" height="24" source="props/rushes.png"/><animation><frame tileid="35" duration="810"/><frame tileid="36" duration="810"/></animation></tile>
 <tile id="36"><image width="24" height="24" source="props/rushes-1.png"/></tile>
 <tile id="37"><image width="24" height="24" source="props/sedge.png"/><animation><frame tileid="37" duration="880"/><frame tileid="38" duration="880"/></animation></tile>
 <tile id="38"><image width="24" height="24" source="props/sedge-1.png"/></tile>
 <tile id="39"><image width="24" height="24" source="props/lavender.png"/></tile>
 <tile id="40"><image width="24" height="24" source="props/flax.png"/></tile>
 <tile id="41"><image width="26" height="18" source="props/fern.png"/></tile>
 <tile id="42"><image width="24" height="20" source="props/poppies.png"/></tile>
 <tile id="43"><image width="24" height="20" source="props/daisies.png"/></tile>
 <tile id="44"><image width="24" height="20" source="props/cornflowers.png"/></tile>
 <tile id="45"><image width="26" height="16" source="props/heather.png"/></tile>
 <tile id="46"><image width="24" height="28" source="props/butterfly.png"/><animation><frame tileid="46" duration="110"/><frame tileid="47" duration="110"/><frame tileid="48" duration="110"/><frame tileid="49" duration="110"/><frame tileid="50" duration="110"/><frame tileid="51" duration="110"/><frame tileid="52" duration="110"/><frame tileid="53" duration="110"/></animation></tile>
 <tile id="47"><image width="24" height="28" source="props/butterfly-1.png"/></tile>
 <tile id="48"><image width="24" height="28" source="props/butterfly-2.png"/></tile>
 <tile id="49"><image width="24" height="28" source="props/butterfly-3.png"/></tile>
 <tile id="50"><image width="24" height="28" source="props/butterfly-4.png"/></tile>
 <tile id="51"><image width="24" height="28" source="props/butterfly-5.png"/></tile>
 <tile id="52"><image width="24" height="28" source="props/butterfly-6.png"/></tile>
 <tile id="53"><image width="24" height="28" source="props/butterfly-7.png"/></tile>
 <tile id="54"><image width="125" height="44" source="props/bunting.png"/></tile>
 <tile id="55"><image width="16" height="14" source="props/pumpkin.png"/></tile>
 <tile id="56"><image width="16" height="14" source="props/cabbage.png"/></tile>
 <tile id="57"><image width="14" height="28" source="props/sunflower.png"/></tile>
 <tile id="58"><image width="18" height="20" source="props/fence.png"/><objectgroup><object id="1" x="1" y="14" width="16" height="3"/></objectgroup></tile>
 <tile id="59"><image width="8" height="34" source="props/fence_side.png"/><objectgroup><object id="1" x="2" y="15" width="4" height="16"/></objectgroup></tile>
 <tile id="60"><image width="18" height="24" source="props/barrel.png"/><objectgroup><object id="1" x="3" y="13" width="12" height="8"/></objectgroup></tile>
 <tile id="61"><image width="20" height="24" source="props/crate.png"/><objectgroup><object id="1" x="3" y="13" width="14" height="8"/></objectgroup></tile>
 <tile id="62"><image width="34" height="26" source="props/logs.png"/><objectgroup><object id="1" x="3" y="15" width="28" height="8"/></objectgroup></tile>
 <tile id="63"><image width="24" height="24" source="props/anvil.png"/><objectgroup><object id="1" x="6" y="15" width="12" height="6"/></objectgroup></tile>
 <tile id="64"><image width="36" height="36" source="props/haystack.png"/><objectgroup><object id="1" x="5" y="23" width="26" height="10"/></objectgroup></tile>
 <tile id="65"><image width="52" height="34" source="props/cart.png"/><objectgroup><object id="1" x="6" y="21" width="40" height="10"/></objectgroup></tile>
 <tile id="66"><image width="24" height="44" source="props/lamp.png"/><objectgroup><object id="1" x="9" y="37" width="6" height="4"/></objectgroup></tile>
 <tile id="67"><image width="32" height="22" source="props/bench.png"/><objectgroup><object id="1" x="2" y="13" width="28" height="6"/></objectgroup></tile>
 <tile id="68"><image width="60" height="36" source="props/washing.png"/><animation><frame tileid="68" duration="240"/><frame tileid="69" duration="240"/><frame tileid="70" duration="240"/><frame tileid="71" duration="240"/></animation></tile>
 <tile id="69"><image width="60" height="36" source="props/washing-1.png"/></tile>
 <tile id="70"><image width="60" height="36" source="props/washing-2.png"/></tile>
 <tile id="71"><image width="60" height="36" source="props/washing-3.png"/></tile>
 <tile id="72"><image width="28" height="38" source="props/scarecrow.png"/><objectgroup><object id="1" x="12" y="31" width="4" height="4"/></objectgroup></tile>
 <tile id="73"><image width="18" height="16" source="props/hen.png"/><animation><frame tileid="73" duration="330"/><frame tileid="74" duration="330"/><frame tileid="75" duration="330"/><frame tileid="76" duration="330"/></animation></tile>
 <tile id="74"><image width="18" height="16" source="props/hen-1.png"/></tile>
 <tile id="75"><image width="18" height="16" source="props/hen-2.png"/></tile>
 <tile id="76"><image width="18" height="16" source="props/hen-3.png"/></tile>
 <tile id="77"><image width="18" height="16" source="props/duck.png"/><animation><frame tileid="77" duration="380"/><frame tileid="78" duration="380"/><frame tileid="79" duration="380"/><frame tileid="80" duration="380"/></animation></tile>
 <tile id="78"><image width="18" height="16" source="props/duck-1.png"/></tile>
 <tile id="79"><image width="18" height="16" source="props/duck-2.png"/></tile>
 <tile id="80"><image width="18" height="16" source="props/duck-3.png"/></tile>
 <tile id="81"><image width="28" height="40" source="props/smoke.png"/><animation><frame tileid="81" duration="240"/><frame tileid="82" duration="240"/><frame tileid="83" duration="240"/><frame tileid="84" duration="240"/></animation></tile>
 <tile id="82"><image width="28" height="40" source="props/smoke-1.png"/></tile>
 <tile id="83"><image width="28" height="40" source="props/smoke-2.png"/></tile>
 <tile id="84"><image width="28" height="40" source="props/smoke-3.png"/></tile>
 <tile id="85"><image width="20" height="16" source="props/stone.png"/><objectgroup><object id="1" x="5" y="7" width="10" height="6"/></objectgroup></tile>
 <tile id="86"><image width="34" height="26" source="props/boulder.png"/><objectgroup><object id="1" x="5" y="13" width="24" height="10"/></objectgroup></tile>
 <tile id="87"><image width="23" height="40" source="props/menhir.png"/><objectgroup><object id="1" x="4" y="29" width="14" height="8"/></objectgroup></tile>
 <tile id="88"><image width="20" height="26" source="props/headstone.png"/><objectgroup><object id="1" x="3" y="17" width="14" height="6"/></objectgroup></tile>
 <tile id="89"><image width="56" height="44" source="props/ruin.png"/><objectgroup><object id="1" x="5" y="33" width="46" height="8"/></objectgroup></tile>
 <tile id="90"><image width="60" height="46" source="props/tent.png"/><objectgroup><object id="1" x="6" y="23" width="48" height="20"/></objectgroup></tile>
 <tile id="91"><image width="28" height="30" source="props/campfire.png"/><objectgroup><object id="1" x="5" y="19" width="18" height="8"/></objectgroup><animation><frame tileid="91" duration="150"/><frame tileid="92" duration="150"/><frame tileid="93" duration="150"/><frame tileid="94" duration="150"/></animation></tile>
 <tile id="92"><image width="28" height="30" source="props/campfire-1.png"/></tile>
 <tile id="93"><image width="28" height="30" source="props/campfire-2.png"/></tile>
 <tile id="94"><image width="28" height="30" source="props/campfire-3.png"/></tile>
 <tile id="95"><image width="112" height="58" source="props/bridge.png"/></tile>
 <tile id="96"><image width="112" height="22" source="props/railing.png"/><objectgroup><object id="1" x="2" y="16" width="108" height="3"/></objectgroup></tile>
 <tile id="97"><image width="64" height="76" source="props/waterfall.png"/><animation><frame tileid="97" duration="120"/><frame tileid="98" duration="120"/><frame tileid="99" duration="120"/><frame tileid="100" duration="120"/></animation></tile>
 <tile id="98"><image width="64" height="76" source="props/waterfall-1.png"/></tile>
 <tile id="99"><image width="64" height="76" source="props/waterfall-2.png"/></tile>
 <tile id="100"><image width="64" height="76" source="props/waterfall-3.png"/></tile>
 <tile id="101"><image width="240" height="144" source="props/barrow.png"/><objectgroup><object id="1" x="64" y="16" width="112" height="24"/><object id="2" x="32" y="40" width="176" height="32"/><object id="3" x="8" y="72" width="224" height="40"/><object id="4" x="32" y="112" width="72" height="16"/><object id="5" x="136" y="112" width="72" height="16"/><object id="6" x="88" y="128" width="16" height="12"/><object id="7" x="136" y="128" width="16" height="12"/></objectgroup></tile>
 <tile id="102"><image width="28" height="56" source="props/pillar.png"/><objectgroup><object id="1" x="6" y="43" width="16" height="10"/></objectgroup></tile>
 <tile id="103"><image width="28" height="30" source="props/stump.png"/><objectgroup><object id="1" x="6" y="17" width="16" height="10"/></objectgroup></tile>
 <tile id="104"><image width="16" height="28" source="props/torch.png"/><animation><frame tileid="104" duration="120"/><frame tileid="105" duration="120"/><frame tileid="106" duration="120"/><frame tileid="107" duration="120"/></animation></tile>
 <tile id="105"><image width="16" height="28" source="props/torch-1.png"/></tile>
 <tile id="106"><image width="16" height="28" source="props/torch-2.png"/></tile>
 <tile id="107"><image width="16" height="28" source="props/torch-3.png"/></tile>
 <tile id="108"><image width="24" height="42" source="props/brazier.png"/><objectgroup><object id="1" x="6" y="33" width="12" height="6"/></objectgroup><animation><frame tileid="108" duration="120"/><frame tileid="109" duration="120"/><frame tileid="110" duration="120"/><frame tileid="111" duration="120"/></animation></tile>
 <tile id="109"><image width="24" height="42" source="props/brazier-1.png"/></tile>
 <tile id="110"><image width="24" height="42" source="props/brazier-2.png"/></tile>
 <tile id="111"><image width="24" height="42" source="props/brazier-3.png"/></tile>
 <tile id="112"><image width="18" height="20" source="props/candles.png"/><animation><frame tileid="112" duration="220"/><frame tileid="113" duration="220"/></animation></tile>
 <tile id="113"><image width="18" height="20" source="props/candles-1.png"/></tile>
 <tile id="114"><image width="32" height="46" source="props/tomb.png"/><objectgroup><object id="1" x="5" y="13" width="22" height="30"/></objectgroup></tile>
 <tile id="115"><image width="32" height="46" source="props/open_tomb.png"/><objectgroup><object id="1" x="5" y="13" width="22" height="30"/></objectgroup></tile>
 <tile id="116"><image width="18" height="30" source="props/banner.png"/></tile>
 <tile id="117"><image width="24" height="24" source="props/web.png"/></tile>
 <tile id="118"><image width="22" height="20" source="props/toadstools.png"/></tile>
 <tile id="119"><image width="40" height="24" source="props/hoard.png"/></tile>
 <tile id="120"><image width="44" height="60" source="props/throne.png"/><objectgroup><object id="1" x="4" y="41" width="36" height="16"/></objectgroup></tile>
 <tile id="121"><image width="160" height="60" source="props/dais.png"/></tile>
 <tile id="122"><image width="32" height="150" source="props/carpet.png"/></tile>
 <tile id="123"><image width="144" height="104" source="props/circle.png"/></tile>
</tileset>
