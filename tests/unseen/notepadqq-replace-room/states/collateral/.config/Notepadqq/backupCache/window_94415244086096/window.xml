<?xml version="1.0" encoding="UTF-8"?>
<Notepadqq>
    <View>
        <Tab filePath="/home/user/Documents/rota.csv" cacheFilePath="/home/user/.config/Notepadqq/backupCache/window_94415244086096/rota.csv.1804289383" cursorX="6" cursorY="29" scrollX="0" scrollY="0" language="plaintext" lastModified="1799565391621" active="1"/>
    </View>
</Notepadqq>
