<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="land" tilewidth="16" tileheight="16" tilecount="2370" columns="30">
 <image source="land.png" width="480" height="1264"/>
 <tile id="135"><objectgroup><object id="1" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="136"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="137"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="138"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="139"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="140"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="141"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="142"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="143"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="144"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="145"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="146"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="147"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="148"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="149"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="150"><objectgroup><object id="1" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="150" duration="260"/><frame tileid="151" duration="260"/><frame tileid="152" duration="260"/><frame tileid="153" duration="260"/></animation></tile>
 <tile id="154"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="154" duration="260"/><frame tileid="155" duration="260"/><frame tileid="156" duration="260"/><frame tileid="157" duration="260"/></animation></tile>
 <tile id="158"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="158" duration="260"/><frame tileid="159" duration="260"/><frame tileid="160" duration="260"/><frame tileid="161" duration="260"/></animation></tile>
 <tile id="162"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="162" duration="260"/><frame tileid="163" duration="260"/><frame tileid="164" duration="260"/><frame tileid="165" duration="260"/></animation></tile>
 <tile id="166"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="166" duration="260"/><frame tileid="167" duration="260"/><frame tileid="168" duration="260"/><frame tileid="169" duration="260"/></animation></tile>
 <tile id="170"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="170" duration="260"/><frame tileid="171" duration="260"/><frame tileid="172" duration="260"/><frame tileid="173" duration="260"/></animation></tile>
 <tile id="174"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="174" duration="260"/><frame tileid="175" duration="260"/><frame tileid="176" duration="260"/><frame tileid="177" duration="260"/></animation></tile>
 <tile id="178"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="178" duration="260"/><frame tileid="179" duration="260"/><frame tileid="180" duration="260"/><frame tileid="181" duration="260"/></animation></tile>
 <tile id="182"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="182" duration="260"/><frame tileid="183" duration="260"/><frame tileid="184" duration="260"/><frame tileid="185" duration="260"/></animation></tile>
 <tile id="186"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="186" duration="260"/><frame tileid="187" duration="260"/><frame tileid="188" duration="260"/><frame tileid="189" duration="260"/></animation></tile>
 <tile id="190"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="190" duration="260"/><frame tileid="191" duration="260"/><frame tileid="192" duration="260"/><frame tileid="193" duration="260"/></animation></tile>
 <tile id="194"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="194" duration="260"/><frame tileid="195" duration="260"/><frame tileid="196" duration="260"/><frame tileid="197" duration="260"/></animation></tile>
 <tile id="198"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="198" duration="260"/><frame tileid="199" duration="260"/><frame tileid="200" duration="260"/><frame tileid="201" duration="260"/></animation></tile>
 <tile id="202"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="202" duration="260"/><frame tileid="203" duration="260"/><frame tileid="204" duration="260"/><frame tileid="205" duration="260"/></animation></tile>
 <tile id="206"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="206" duration="260"/><frame tileid="207" duration="260"/><frame tileid="208" duration="260"/><frame tileid="209" duration="260"/></animation></tile>
 <tile id="978"><animation><frame tileid="978" duration="260"/><frame tileid="979" duration="260"/><frame tileid="980" duration="260"/><frame tileid="981" duration="260"/></animation></tile>
 <tile id="982"><objectgroup><object id="1" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="982" duration="260"/><frame tileid="983" duration="260"/><frame tileid="984" duration="260"/><frame tileid="985" duration="260"/></animation></tile>
 <tile id="986"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="986" duration="260"/><frame tileid="987" duration="260"/><frame tileid="988" duration="260"/><frame tileid="989" duration="260"/></animation></tile>
 <tile id="990"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="990" duration="260"/><frame tileid="991" duration="260"/><frame tileid="992" duration="260"/><frame tileid="993" duration="260"/></animation></tile>
 <tile id="994"><animation><frame tileid="994" duration="260"/><frame tileid="995" duration="260"/><frame tileid="996" duration="260"/><frame tileid="997" duration="260"/></animation></tile>
 <tile id="998"><objectgroup><object id="1" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="998" duration="260"/><frame tileid="999" duration="260"/><frame tileid="1000" duration="260"/><frame tileid="1001" duration="260"/></animation></tile>
 <tile id="1002"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1002" duration="260"/><frame tileid="1003" duration="260"/><frame tileid="1004" duration="260"/><frame tileid="1005" duration="260"/></animation></tile>
 <tile id="1006"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1006" duration="260"/><frame tileid="1007" duration="260"/><frame tileid="1008" duration="260"/><frame tileid="1009" duration="260"/></animation></tile>
 <tile id="1010"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1010" duration="260"/><frame tileid="1011" duration="260"/><frame tileid="1012" duration="260"/><frame tileid="1013" duration="260"/></animation></tile>
 <tile id="1014"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1014" duration="260"/><frame tileid="1015" duration="260"/><frame tileid="1016" duration="260"/><frame tileid="1017" duration="260"/></animation></tile>
 <tile id="1018"><animation><frame tileid="1018" duration="260"/><frame tileid="1019" duration="260"/><frame tileid="1020" duration="260"/><frame tileid="1021" duration="260"/></animation></tile>
 <tile id="1022"><objectgroup><object id="1" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1022" duration="260"/><frame tileid="1023" duration="260"/><frame tileid="1024" duration="260"/><frame tileid="1025" duration="260"/></animation></tile>
 <tile id="1026"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1026" duration="260"/><frame tileid="1027" duration="260"/><frame tileid="1028" duration="260"/><frame tileid="1029" duration="260"/></animation></tile>
 <tile id="1030"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1030" duration="260"/><frame tileid="1031" duration="260"/><frame tileid="1032" duration="260"/><frame tileid="1033" duration="260"/></animation></tile>
 <tile id="1034"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1034" duration="260"/><frame tileid="1035" duration="260"/><frame tileid="1036" duration="260"/><frame tileid="1037" duration="260"/></animation></tile>
 <tile id="1038"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1038" duration="260"/><frame tileid="1039" duration="260"/><frame tileid="1040" duration="260"/><frame tileid="1041" duration="260"/></animation></tile>
 <tile id="1042"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1042" duration="260"/><frame tileid="1043" duration="260"/><frame tileid="1044" duration="260"/><frame tileid="1045" duration="260"/></animation></tile>
 <tile id="1046"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1046" duration="260"/><frame tileid="1047" duration="260"/><frame tileid="1048" duration="260"/><frame tileid="1049" duration="260"/></animation></tile>
 <tile id="1050"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1050" duration="260"/><frame tileid="1051" duration="260"/><frame tileid="1052" duration="260"/><frame tileid="1053" duration="260"/></animation></tile>
 <tile id="1054"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1054" duration="260"/><frame tileid="1055" duration="260"/><frame tileid="1056" duration="260"/><frame tileid="1057" duration="260"/></animation></tile>
 <tile id="1058"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1058" duration="260"/><frame tileid="1059" duration="260"/><frame tileid="1060" duration="260"/><frame tileid="1061" duration="260"/></animation></tile>
 <tile id="1062"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1062" duration="260"/><frame tileid="1063" duration="260"/><frame tileid="1064" duration="260"/><frame tileid="1065" duration="260"/></animation></tile>
 <tile id="1066"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1066" duration="260"/><frame tileid="1067" duration="260"/><frame tileid="1068" duration="260"/><frame tileid="1069" duration="260"/></animation></tile>
 <tile id="1070"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1070" duration="260"/><frame tileid="1071" duration="260"/><frame tileid="1072" duration="260"/><frame tileid="1073" duration="260"/></animation></tile>
 <tile id="1074"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1074" duration="260"/><frame tileid="1075" duration="260"/><frame tileid="1076" duration="260"/><frame tileid="1077" duration="260"/></animation></tile>
 <tile id="1078"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1078" duration="260"/><frame tileid="1079" duration="260"/><frame tileid="1080" duration="260"/><frame tileid="1081" duration="260"/></animation></tile>
 <tile id="1082"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1082" duration="260"/><frame tileid="1083" duration="260"/><frame tileid="1084" duration="260"/><frame tileid="1085" duration="260"/></animation></tile>
 <tile id="1086"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1086" duration="260"/><frame tileid="1087" duration="260"/><frame tileid="1088" duration="260"/><frame tileid="1089" duration="260"/></animation></tile>
 <tile id="1090"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1090" duration="260"/><frame tileid="1091" duration="260"/><frame tileid="1092" duration="260"/><frame tileid="1093" duration="260"/></animation></tile>
 <tile id="1094"><animation><frame tileid="1094" duration="260"/><frame tileid="1095" duration="260"/><frame tileid="1096" duration="260"/><frame tileid="1097" duration="260"/></animation></tile>
 <tile id="1098"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1098" duration="260"/><frame tileid="1099" duration="260"/><frame tileid="1100" duration="260"/><frame tileid="1101" duration="260"/></animation></tile>
 <tile id="1102"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1102" duration="260"/><frame tileid="1103" duration="260"/><frame tileid="1104" duration="260"/><frame tileid="1105" duration="260"/></animation></tile>
 <tile id="1106"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1106" duration="260"/><frame tileid="1107" duration="260"/><frame tileid="1108" duration="260"/><frame tileid="1109" duration="260"/></animation></tile>
 <tile id="1110"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1110" duration="260"/><frame tileid="1111" duration="260"/><frame tileid="1112" duration="260"/><frame tileid="1113" duration="260"/></animation></tile>
 <tile id="1114"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1114" duration="260"/><frame tileid="1115" duration="260"/><frame tileid="1116" duration="260"/><frame tileid="1117" duration="260"/></animation></tile>
 <tile id="1118"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1118" duration="260"/><frame tileid="1119" duration="260"/><frame tileid="1120" duration="260"/><frame tileid="1121" duration="260"/></animation></tile>
 <tile id="1122"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1122" duration="260"/><frame tileid="1123" duration="260"/><frame tileid="1124" duration="260"/><frame tileid="1125" duration="260"/></animation></tile>
 <tile id="1126"><animation><frame tileid="1126" duration="260"/><frame tileid="1127" duration="260"/><frame tileid="1128" duration="260"/><frame tileid="1129" duration="260"/></animation></tile>
 <tile id="1130"><animation><frame tileid="1130" duration="260"/><frame tileid="1131" duration="260"/><frame tileid="1132" duration="260"/><frame tileid="1133" duration="260"/></animation></tile>
 <tile id="1134"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1134" duration="260"/><frame tileid="1135" duration="260"/><frame tileid="1136" duration="260"/><frame tileid="1137" duration="260"/></animation></tile>
 <tile id="1138"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1138" duration="260"/><frame tileid="1139" duration="260"/><frame tileid="1140" duration="260"/><frame tileid="1141" duration="260"/></animation></tile>
 <tile id="1142"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1142" duration="260"/><frame tileid="1143" duration="260"/><frame tileid="1144" duration="260"/><frame tileid="1145" duration="260"/></animation></tile>
 <tile id="1146"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1146" duration="260"/><frame tileid="1147" duration="260"/><frame tileid="1148" duration="260"/><frame tileid="1149" duration="260"/></animation></tile>
 <tile id="1150"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1150" duration="260"/><frame tileid="1151" duration="260"/><frame tileid="1152" duration="260"/><frame tileid="1153" duration="260"/></animation></tile>
 <tile id="1154"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1154" duration="260"/><frame tileid="1155" duration="260"/><frame tileid="1156" duration="260"/><frame tileid="1157" duration="260"/></animation></tile>
 <tile id="1158"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1158" duration="260"/><frame tileid="1159" duration="260"/><frame tileid="1160" duration="260"/><frame tileid="1161" duration="260"/></animation></tile>
 <tile id="1162"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1162" duration="260"/><frame tileid="1163" duration="260"/><frame tileid="1164" duration="260"/><frame tileid="1165" duration="260"/></animation></tile>
 <tile id="1166"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1166" duration="260"/><frame tileid="1167" duration="260"/><frame tileid="1168" duration="260"/><frame tileid="1169" duration="260"/></animation></tile>
 <tile id="1170"><animation><frame tileid="1170" duration="260"/><frame tileid="1171" duration="260"/><frame tileid="1172" duration="260"/><frame tileid="1173" duration="260"/></animation></tile>
 <tile id="1174"><animation><frame tileid="1174" duration="260"/><frame tileid="1175" duration="260"/><frame tileid="1176" duration="260"/><frame tileid="1177" duration="260"/></animation></tile>
 <tile id="1178"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="1178" duration="260"/><frame tileid="1179" duration="260"/><frame tileid="1180" duration="260"/><frame tileid="1181" duration="260"/></animation></tile>
 <tile id="1182"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="1182" duration="260"/><frame tileid="1183" duration="260"/><frame tileid="1184" duration="260"/><frame tileid="1185" duration="260"/></animation></tile>
 <tile id="1186"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="1186" duration="260"/><frame tileid="1187" duration="260"/><frame tileid="1188" duration="260"/><frame tileid="1189" duration="260"/></animation></tile>
 <tile id="1190"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1190" duration="260"/><frame tileid="1191" duration="260"/><frame tileid="1192" duration="260"/><frame tileid="1193" duration="260"/></animation></tile>
 <tile id="1194"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1194" duration="260"/><frame tileid="1195" duration="260"/><frame tileid="1196" duration="260"/><frame tileid="1197" duration="260"/></animation></tile>
 <tile id="1198"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1198" duration="260"/><frame tileid="1199" duration="260"/><frame tileid="1200" duration="260"/><frame tileid="1201" duration="260"/></animation></tile>
 <tile id="1202"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1202" duration="260"/><frame tileid="1203" duration="260"/><frame tileid="1204" duration="260"/><frame tileid="1205" duration="260"/></animation></tile>
 <tile id="1206"><animation><frame tileid="1206" duration="260"/><frame tileid="1207" duration="260"/><frame tileid="1208" duration="260"/><frame tileid="1209" duration="260"/></animation></tile>
 <tile id="1210"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1210" duration="260"/><frame tileid="1211" duration="260"/><frame tileid="1212" duration="260"/><frame tileid="1213" duration="260"/></animation></tile>
 <tile id="1214"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1214" duration="260"/><frame tileid="1215" duration="260"/><frame tileid="1216" duration="260"/><frame tileid="1217" duration="260"/></animation></tile>
 <tile id="1218"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1218" duration="260"/><frame tileid="1219" duration="260"/><frame tileid="1220" duration="260"/><frame tileid="1221" duration="260"/></animation></tile>
 <tile id="1222"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1222" duration="260"/><frame tileid="1223" duration="260"/><frame tileid="1224" duration="260"/><frame tileid="1225" duration="260"/></animation></tile>
 <tile id="1226"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1226" duration="260"/><frame tileid="1227" duration="260"/><frame tileid="1228" duration="260"/><frame tileid="1229" duration="260"/></animation></tile>
 <tile id="1230"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="1230" duration="260"/><frame tileid="1231" duration="260"/><frame tileid="1232" duration="260"/><frame tileid="1233" duration="260"/></animation></tile>
 <tile id="1234"><animation><frame tileid="1234" duration="260"/><frame tileid="1235" duration="260"/><frame tileid="1236" duration="260"/><frame tileid="1237" duration="260"/></animation></tile>
 <tile id="1238"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1238" duration="260"/><frame tileid="1239" duration="260"/><frame tileid="1240" duration="260"/><frame tileid="1241" duration="260"/></animation></tile>
 <tile id="1242"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1242" duration="260"/><frame tileid="1243" duration="260"/><frame tileid="1244" duration="260"/><frame tileid="1245" duration="260"/></animation></tile>
 <tile id="1246"><animation><frame tileid="1246" duration="260"/><frame tileid="1247" duration="260"/><frame tileid="1248" duration="260"/><frame tileid="1249" duration="260"/></animation></tile>
 <tile id="1250"><animation><frame tileid="1250" duration="260"/><frame tileid="1251" duration="260"/><frame tileid="1252" duration="260"/><frame tileid="1253" duration="260"/></animation></tile>
 <tile id="1254"><animation><frame tileid="1254" duration="260"/><frame tileid="1255" duration="260"/><frame tileid="1256" duration="260"/><frame tileid="1257" duration="260"/></animation></tile>
 <tile id="1258"><animation><frame tileid="1258" duration="260"/><frame tileid="1259" duration="260"/><frame tileid="1260" duration="260"/><frame tileid="1261" duration="260"/></animation></tile>
 <tile id="1262"><animation><frame tileid="1262" duration="260"/><frame tileid="1263" duration="260"/><frame tileid="1264" duration="260"/><frame tileid="1265" duration="260"/></animation></tile>
 <tile id="1805"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1805" duration="260"/><frame tileid="1806" duration="260"/><frame tileid="1807" duration="260"/><frame tileid="1808" duration="260"/></animation></tile>
 <tile id="1809"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1809" duration="260"/><frame tileid="1810" duration="260"/><frame tileid="1811" duration="260"/><frame tileid="1812" duration="260"/></animation></tile>
 <tile id="1813"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1813" duration="260"/><frame tileid="1814" duration="260"/><frame tileid="1815" duration="260"/><frame tileid="1816" duration="260"/></animation></tile>
 <tile id="1817"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1817" duration="260"/><frame tileid="1818" duration="260"/><frame tileid="1819" duration="260"/><frame tileid="1820" duration="260"/></animation></tile>
 <tile id="1821"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1821" duration="260"/><frame tileid="1822" duration="260"/><frame tileid="1823" duration="260"/><frame tileid="1824" duration="260"/></animation></tile>
 <tile id="1825"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1825" duration="260"/><frame tileid="1826" duration="260"/><frame tileid="1827" duration="260"/><frame tileid="1828" duration="260"/></animation></tile>
 <tile id="1829"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1829" duration="260"/><frame tileid="1830" duration="260"/><frame tileid="1831" duration="260"/><frame tileid="1832" duration="260"/></animation></tile>
 <tile id="1833"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1833" duration="260"/><frame tileid="1834" duration="260"/><frame tileid="1835" duration="260"/><frame tileid="1836" duration="260"/></animation></tile>
 <tile id="1837"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1837" duration="260"/><frame tileid="1838" duration="260"/><frame tileid="1839" duration="260"/><frame tileid="1840" duration="260"/></animation></tile>
 <tile id="1841"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1841" duration="260"/><frame tileid="1842" duration="260"/><frame tileid="1843" duration="260"/><frame tileid="1844" duration="260"/></animation></tile>
 <tile id="1845"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1845" duration="260"/><frame tileid="1846" duration="260"/><frame tileid="1847" duration="260"/><frame tileid="1848" duration="260"/></animation></tile>
 <tile id="1849"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1849" duration="260"/><frame tileid="1850" duration="260"/><frame tileid="1851" duration="260"/><frame tileid="1852" duration="260"/></animation></tile>
 <tile id="1853"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1853" duration="260"/><frame tileid="1854" duration="260"/><frame tileid="1855" duration="260"/><frame tileid="1856" duration="260"/></animation></tile>
 <tile id="1857"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1857" duration="260"/><frame tileid="1858" duration="260"/><frame tileid="1859" duration="260"/><frame tileid="1860" duration="260"/></animation></tile>
 <tile id="1861"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1861" duration="260"/><frame tileid="1862" duration="260"/><frame tileid="1863" duration="260"/><frame tileid="1864" duration="260"/></animation></tile>
 <tile id="1865"><animation><frame tileid="1865" duration="260"/><frame tileid="1866" duration="260"/><frame tileid="1867" duration="260"/><frame tileid="1868" duration="260"/></animation></tile>
 <tile id="1869"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="1869" duration="260"/><frame tileid="1870" duration="260"/><frame tileid="1871" duration="260"/><frame tileid="1872" duration="260"/></animation></tile>
 <tile id="1873"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="1873" duration="260"/><frame tileid="1874" duration="260"/><frame tileid="1875" duration="260"/><frame tileid="1876" duration="260"/></animation></tile>
 <tile id="1877"><animation><frame tileid="1877" duration="260"/><frame tileid="1878" duration="260"/><frame tileid="1879" duration="260"/><frame tileid="1880" duration="260"/></animation></tile>
 <tile id="1881"><animation><frame tileid="1881" duration="260"/><frame tileid="1882" duration="260"/><frame tileid="1883" duration="260"/><frame tileid="1884" duration="260"/></animation></tile>
 <tile id="1885"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1885" duration="260"/><frame tileid="1886" duration="260"/><frame tileid="1887" duration="260"/><frame tileid="1888" duration="260"/></animation></tile>
 <tile id="1889"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1889" duration="260"/><frame tileid="1890" duration="260"/><frame tileid="1891" duration="260"/><frame tileid="1892" duration="260"/></animation></tile>
 <tile id="1893"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1893" duration="260"/><frame tileid="1894" duration="260"/><frame tileid="1895" duration="260"/><frame tileid="1896" duration="260"/></animation></tile>
 <tile id="1897"><animation><frame tileid="1897" duration="260"/><frame tileid="1898" duration="260"/><frame tileid="1899" duration="260"/><frame tileid="1900" duration="260"/></animation></tile>
 <tile id="1901"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1901" duration="260"/><frame tileid="1902" duration="260"/><frame tileid="1903" duration="260"/><frame tileid="1904" duration="260"/></animation></tile>
 <tile id="1905"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1905" duration="260"/><frame tileid="1906" duration="260"/><frame tileid="1907" duration="260"/><frame tileid="1908" duration="260"/></animation></tile>
 <tile id="1909"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1909" duration="260"/><frame tileid="1910" duration="260"/><frame tileid="1911" duration="260"/><frame tileid="1912" duration="260"/></animation></tile>
 <tile id="1913"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1913" duration="260"/><frame tileid="1914" duration="260"/><frame tileid="1915" duration="260"/><frame tileid="1916" duration="260"/></animation></tile>
 <tile id="1917"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1917" duration="260"/><frame tileid="1918" duration="260"/><frame tileid="1919" duration="260"/><frame tileid="1920" duration="260"/></animation></tile>
 <tile id="1921"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1921" duration="260"/><frame tileid="1922" duration="260"/><frame tileid="1923" duration="260"/><frame tileid="1924" duration="260"/></animation></tile>
 <tile id="1925"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1925" duration="260"/><frame tileid="1926" duration="260"/><frame tileid="1927" duration="260"/><frame tileid="1928" duration="260"/></animation></tile>
 <tile id="1929"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1929" duration="260"/><frame tileid="1930" duration="260"/><frame tileid="1931" duration="260"/><frame tileid="1932" duration="260"/></animation></tile>
 <tile id="1933"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1933" duration="260"/><frame tileid="1934" duration="260"/><frame tileid="1935" duration="260"/><frame tileid="1936" duration="260"/></animation></tile>
 <tile id="1937"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1937" duration="260"/><frame tileid="1938" duration="260"/><frame tileid="1939" duration="260"/><frame tileid="1940" duration="260"/></animation></tile>
 <tile id="1941"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1941" duration="260"/><frame tileid="1942" duration="260"/><frame tileid="1943" duration="260"/><frame tileid="1944" duration="260"/></animation></tile>
 <tile id="1945"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="1945" duration="260"/><frame tileid="1946" duration="260"/><frame tileid="1947" duration="260"/><frame tileid="1948" duration="260"/></animation></tile>
 <tile id="1949"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1949" duration="260"/><frame tileid="1950" duration="260"/><frame tileid="1951" duration="260"/><frame tileid="1952" duration="260"/></animation></tile>
 <tile id="1953"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1953" duration="260"/><frame tileid="1954" duration="260"/><frame tileid="1955" duration="260"/><frame tileid="1956" duration="260"/></animation></tile>
 <tile id="1957"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1957" duration="260"/><frame tileid="1958" duration="260"/><frame tileid="1959" duration="260"/><frame tileid="1960" duration="260"/></animation></tile>
 <tile id="1961"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1961" duration="260"/><frame tileid="1962" duration="260"/><frame tileid="1963" duration="260"/><frame tileid="1964" duration="260"/></animation></tile>
 <tile id="1965"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1965" duration="260"/><frame tileid="1966" duration="260"/><frame tileid="1967" duration="260"/><frame tileid="1968" duration="260"/></animation></tile>
 <tile id="1969"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="1969" duration="260"/><frame tileid="1970" duration="260"/><frame tileid="1971" duration="260"/><frame tileid="1972" duration="260"/></animation></tile>
 <tile id="1973"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1973" duration="260"/><frame tileid="1974" duration="260"/><frame tileid="1975" duration="260"/><frame tileid="1976" duration="260"/></animation></tile>
 <tile id="1977"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1977" duration="260"/><frame tileid="1978" duration="260"/><frame tileid="1979" duration="260"/><frame tileid="1980" duration="260"/></animation></tile>
 <tile id="1981"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1981" duration="260"/><frame tileid="1982" duration="260"/><frame tileid="1983" duration="260"/><frame tileid="1984" duration="260"/></animation></tile>
 <tile id="1985"><animation><frame tileid="1985" duration="260"/><frame tileid="1986" duration="260"/><frame tileid="1987" duration="260"/><frame tileid="1988" duration="260"/></animation></tile>
 <tile id="1989"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1989" duration="260"/><frame tileid="1990" duration="260"/><frame tileid="1991" duration="260"/><frame tileid="1992" duration="260"/></animation></tile>
 <tile id="1993"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1993" duration="260"/><frame tileid="1994" duration="260"/><frame tileid="1995" duration="260"/><frame tileid="1996" duration="260"/></animation></tile>
 <tile id="1997"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1997" duration="260"/><frame tileid="1998" duration="260"/><frame tileid="1999" duration="260"/><frame tileid="2000" duration="260"/></animation></tile>
 <tile id="2001"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="2001" duration="260"/><frame tileid="2002" duration="260"/><frame tileid="2003" duration="260"/><frame tileid="2004" duration="260"/></animation></tile>
 <tile id="2005"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="2005" duration="260"/><frame tileid="2006" duration="260"/><frame tileid="2007" duration="260"/><frame tileid="2008" duration="260"/></animation></tile>
 <tile id="2009"><animation><frame tileid="2009" duration="260"/><frame tileid="2010" duration="260"/><frame tileid="2011" duration="260"/><frame tileid="2012" duration="260"/></animation></tile>
 <tile id="2013"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="2013" duration="260"/><frame tileid="2014" duration="260"/><frame tileid="2015" duration="260"/><frame tileid="2016" duration="260"/></animation></tile>
 <tile id="2017"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="2017" duration="260"/><frame tileid="2018" duration="260"/><frame tileid="2019" duration="260"/><frame tileid="2020" duration="260"/></animation></tile>
 <tile id="2021"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="2021" duration="260"/><frame tileid="2022" duration="260"/><frame tileid="2023" duration="260"/><frame tileid="2024" duration="260"/></animation></tile>
 <tile id="2025"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="2025" duration="260"/><frame tileid="2026" duration="260"/><frame tileid="2027" duration="260"/><frame tileid="2028" duration="260"/></animation></tile>
 <tile id="2029"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="2029" duration="260"/><frame tileid="2030" duration="260"/><frame tileid="2031" duration="260"/><frame tileid="2032" duration="260"/></animation></tile>
 <tile id="2033"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="2033" duration="260"/><frame tileid="2034" duration="260"/><frame tileid="2035" duration="260"/><frame tileid="2036" duration="260"/></animation></tile>
 <tile id="2037"><animation><frame tileid="2037" duration="260"/><frame tileid="2038" duration="260"/><frame tileid="2039" duration="260"/><frame tileid="2040" duration="260"/></animation></tile>
 <tile id="2041"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="2041" duration="260"/><frame tileid="2042" duration="260"/><frame tileid="2043" duration="260"/><frame tileid="2044" duration="260"/></animation></tile>
 <tile id="2045"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="2045" duration="260"/><frame tileid="2046" duration="260"/><frame tileid="2047" duration="260"/><frame tileid="2048" duration="260"/></animation></tile>
 <tile id="2049"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="2049" duration="260"/><frame tileid="2050" duration="260"/><frame tileid="2051" duration="260"/><frame tileid="2052" duration="260"/></animation></tile>
 <tile id="2053"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="2053" duration="260"/><frame tileid="2054" duration="260"/><frame tileid="2055" duration="260"/><frame tileid="2056" duration="260"/></animation></tile>
 <tile id="2057"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="2057" duration="260"/><frame tileid="2058" duration="260"/><frame tileid="2059" duration="260"/><frame tileid="2060" duration="260"/></animation></tile>
 <tile id="2061"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="2061" duration="260"/><frame tileid="2062" duration="260"/><frame tileid="2063" duration="260"/><frame tileid="2064" duration="260"/></animation></tile>
 <tile id="2065"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="2065" duration="260"/><frame tileid="2066" duration="260"/><frame tileid="2067" duration="260"/><frame tileid="2068" duration="260"/></animation></tile>
 <tile id="2069"><objectgroup><object id="1" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="2069" duration="260"/><frame tileid="2070" duration="260"/><frame tileid="2071" duration="260"/><frame tileid="2072" duration="260"/></animation></tile>
 <tile id="2073"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="2073" duration="260"/><frame tileid="2074" duration="260"/><frame tileid="2075" duration="260"/><frame tileid="2076" duration="260"/></animation></tile>
 <tile id="2077"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="2077" duration="260"/><frame tileid="2078" duration="260"/><frame tileid="2079" duration="260"/><frame tileid="2080" duration="260"/></animation></tile>
 <tile id="2081"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="2081" duration="260"/><frame tileid="2082" duration="260"/><frame tileid="2083" duration="260"/><frame tileid="2084" duration="260"/></animation></tile>
 <tile id="2085"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="2085" duration="260"/><frame tileid="2086" duration="260"/><frame tileid="2087" duration="260"/><frame tileid="2088" duration="260"/></animation></tile>
 <tile id="2089"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="2089" duration="260"/><frame tileid="2090" duration="260"/><frame tileid="2091" duration="260"/><frame tileid="2092" duration="260"/></animation></tile>
 <tile id="2093"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="2093" duration="260"/><frame tileid="2094" duration="260"/><frame tileid="2095" duration="260"/><frame tileid="2096" duration="260"/></animation></tile>
 <tile id="2097"><animation><frame tileid="2097" duration="260"/><frame tileid="2098" duration="260"/><frame tileid="2099" duration="260"/><frame tileid="2100" duration="260"/></animation></tile>
 <tile id="2101"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="2101" duration="260"/><frame tileid="2102" duration="260"/><frame tileid="2103" duration="260"/><frame tileid="2104" duration="260"/></animation></tile>
 <tile id="2105"><animation><frame tileid="2105" duration="260"/><frame tileid="2106" duration="260"/><frame tileid="2107" duration="260"/><frame tileid="2108" duration="260"/></animation></tile>
 <tile id="2109"><animation><frame tileid="2109" duration="260"/><frame tileid="2110" duration="260"/><frame tileid="2111" duration="260"/><frame tileid="2112" duration="260"/></animation></tile>
 <tile id="2113"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="2113" duration="260"/><frame tileid="2114" duration="260"/><frame tileid="2115" duration="260"/><frame tileid="2116" duration="260"/></animation></tile>
 <tile id="2117"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="2117" duration="260"/><frame tileid="2118" duration="260"/><frame tileid="2119" duration="260"/><frame tileid="2120" duration="260"/></animation></tile>
 <tile id="2121"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="2121" duration="260"/><frame tileid="2122" duration="260"/><frame tileid="2123" duration="260"/><frame tileid="2124" duration="260"/></animation></tile>
 <tile id="2125"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="2125" duration="260"/><frame tileid="2126" duration="260"/><frame tileid="2127" duration="260"/><frame tileid="2128" duration="260"/></animation></tile>
 <tile id="2129"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="2129" duration="260"/><frame tileid="2130" duration="260"/><frame tileid="2131" duration="260"/><frame tileid="2132" duration="260"/></animation></tile>
 <tile id="2133"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="2133" duration="260"/><frame tileid="2134" duration="260"/><frame tileid="2135" duration="260"/><frame tileid="2136" duration="260"/></animation></tile>
 <tile id="2137"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="2137" duration="260"/><frame tileid="2138" duration="260"/><frame tileid="2139" duration="260"/><frame tileid="2140" duration="260"/></animation></tile>
 <tile id="2141"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="2141" duration="260"/><frame tileid="2142" duration="260"/><frame tileid="2143" duration="260"/><frame tileid="2144" duration="260"/></animation></tile>
 <tile id="2145"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="2145" duration="260"/><frame tileid="2146" duration="260"/><frame tileid="2147" duration="260"/><frame tileid="2148" duration="260"/></animation></tile>
 <tile id="2149"><animation><frame tileid="2149" duration="260"/><frame tileid="2150" duration="260"/><frame tileid="2151" duration="260"/><frame tileid="2152" duration="260"/></animation></tile>
 <tile id="2153"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="2153" duration="260"/><frame tileid="2154" duration="260"/><frame tileid="2155" duration="260"/><frame tileid="2156" duration="260"/></animation></tile>
 <tile id="2157"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="2157" duration="260"/><frame tileid="2158" duration="260"/><frame tileid="2159" duration="260"/><frame tileid="2160" duration="260"/></animation></tile>
 <tile id="2161"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="2161" duration="260"/><frame tileid="2162" duration="260"/><frame tileid="2163" duration="260"/><frame tileid="2164" duration="260"/></animation></tile>
 <tile id="2165"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="2165" duration="260"/><frame tileid="2166" duration="260"/><frame tileid="2167" duration="260"/><frame tileid="2168" duration="260"/></animation></tile>
 <tile id="2169"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="2169" duration="260"/><frame tileid="2170" duration="260"/><frame tileid="2171" duration="260"/><frame tileid="2172" duration="260"/></animation></tile>
 <tile id="2173"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="2173" duration="260"/><frame tileid="2174" duration="260"/><frame tileid="2175" duration="260"/><frame tileid="2176" duration="260"/></animation></tile>
 <tile id="2177"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2178"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2179"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2180"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2183"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2184"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2185"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2186"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="2187"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2188"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2189"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2190"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2192"><objectgroup><object id="1" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2193"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2194"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2195"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2196"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="2198"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2199"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2200"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2201"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2202"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2203"><objectgroup><object id="1" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2204"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2205"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2206"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2207"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2208"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2209"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2210"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2211"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2212"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2213"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2214"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2215"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2217"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2218"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2219"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2220"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2221"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2222"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2223"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2224"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2225"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2226"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2228"><objectgroup><object id="1" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2229"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2230"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2231"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2232"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2233"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2234"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2235"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2236"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2237"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2238"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2239"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2240"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2241"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2242"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="2244"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2245"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2246"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2247"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2248"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2249"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2250"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2251"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2252"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2253"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2254"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2255"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2256"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2257"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2258"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2259"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2260"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2261"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2262"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2263"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2264"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2265"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2266"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2267"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2268"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2269"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2270"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2271"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2272"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="2273"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="2275"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2276"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2277"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2278"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2279"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2280"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2281"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2282"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2283"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2284"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2285"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2286"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2287"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2288"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2289"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2290"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2291"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2292"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2293"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="2294"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="2295"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="2296"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="2305"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2306"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="2307"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="2314"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="2315"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="2316"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="2317"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2318"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2319"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2320"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2321"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="2322"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <wangsets>
  <wangset name="grass" type="corner" tile="-1">
   <wangcolor name="grass" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="2" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="3" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="7" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="8" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="9" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="10" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="11" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="12" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="13" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="sunny grass" type="corner" tile="-1">
   <wangcolor name="sunny grass" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="15" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="16" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="17" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="18" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="19" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="20" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="21" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="22" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="23" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="24" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="25" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="26" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="27" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="28" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="29" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="shady grass" type="corner" tile="-1">
   <wangcolor name="shady grass" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="30" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="31" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="32" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="33" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="34" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="35" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="36" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="37" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="38" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="39" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="40" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="41" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="43" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="44" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="forest floor" type="corner" tile="-1">
   <wangcolor name="forest floor" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="45" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="46" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="47" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="48" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="49" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="50" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="51" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="52" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="53" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="54" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="55" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="56" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="57" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="58" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="59" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="moor" type="corner" tile="-1">
   <wangcolor name="moor" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="60" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="61" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="62" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="63" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="64" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="65" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="66" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="67" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="68" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="69" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="70" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="71" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="72" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="73" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="74" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="dark moor" type="corner" tile="-1">
   <wangcolor name="dark moor" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="75" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="76" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="77" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="78" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="79" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="80" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="81" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="82" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="83" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="84" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="85" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="86" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="87" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="88" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="89" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="path" type="corner" tile="-1">
   <wangcolor name="path" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="90" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="91" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="92" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="93" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="94" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="95" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="96" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="97" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="98" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="99" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="100" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="101" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="102" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="103" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="104" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="cobbles" type="corner" tile="-1">
   <wangcolor name="cobbles" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="105" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="106" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="107" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="108" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="109" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="110" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="111" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="112" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="113" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="114" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="115" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="116" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="117" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="118" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="119" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="soil" type="corner" tile="-1">
   <wangcolor name="soil" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="120" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="121" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="122" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="123" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="124" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="125" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="126" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="127" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="128" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="129" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="130" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="131" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="132" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="133" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="134" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="cliff" type="corner" tile="-1">
   <wangcolor name="cliff" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="135" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="136" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="137" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="138" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="139" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="140" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="141" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="142" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="143" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="144" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="145" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="146" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="147" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="148" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="149" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="water" type="corner" tile="-1">
   <wangcolor name="water" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="150" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="154" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="158" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="162" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="166" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="170" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="174" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="178" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="182" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="186" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="190" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="194" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="198" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="202" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="206" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
