cp -r mygame mygame-1.1
echo '# Changed.' >>mygame-1.1/keeper.script
mkdir -p german/languages mymod
printf 'msgid "Keeper"\nmsgstr "Wärter"\n' >german/languages/de.po
cp mygame-1.1/keeper.script mymod
