<?xml version="1.0" encoding="UTF-8"?>
<Notepadqq>
    <View>
        <Tab filePath="/home/user/Documents/rota.csv" cacheFilePath="/home/user/.config/Notepadqq/backupCache/window_94324290319760/rota.csv.1804289383" cursorX="5" cursorY="44" scrollX="0" scrollY="0" language="plaintext" lastModified="1799567082546" active="1"/>
    </View>
</Notepadqq>
