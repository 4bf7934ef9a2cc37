<?xml version="1.0" encoding="UTF-8"?>
<KPhotoAlbum version="8" compressed="1">
    <Categories>
        <Category name="Keywords" icon="dialog-password" show="1" viewtype="0" thumbnailsize="32" positionable="0">
            <value value="boats" id="1"/>
            <value value="sunset" id="2"/>
            <value value="walks" id="3"/>
            <value value="flowers" id="4"/>
        </Category>
        <Category name="Events" icon="dialog-password" show="1" viewtype="0" thumbnailsize="32" positionable="0">
            <value value="untagged" id="1"/>
        </Category>
        <Category name="Tokens" icon="preferences-other" show="1" viewtype="0" thumbnailsize="32" positionable="0" meta="tokens">
            <value value="Z" id="1"/>
            <value value="Y" id="2"/>
            <value value="X" id="3"/>
            <value value="W" id="4"/>
            <value value="V" id="5"/>
            <value value="U" id="6"/>
            <value value="T" id="7"/>
            <value value="S" id="8"/>
            <value value="R" id="9"/>
            <value value="Q" id="10"/>
            <value value="P" id="11"/>
            <value value="O" id="12"/>
            <value value="N" id="13"/>
            <value value="M" id="14"/>
            <value value="L" id="15"/>
            <value value="K" id="16"/>
            <value value="J" id="17"/>
            <value value="I" id="18"/>
            <value value="H" id="19"/>
            <value value="G" id="20"/>
            <value value="F" id="21"/>
            <value value="E" id="22"/>
            <value value="D" id="23"/>
            <value value="C" id="24"/>
            <value value="B" id="25"/>
            <value value="A" id="26"/>
        </Category>
    </Categories>
    <images>
        <image file="harbour-1.jpg" label="Harbour at dawn" startDate="2026-05-10T10:00:00" md5sum="0cb0c4daf070162ac53a96b2e94391b3" width="160" height="120" Keywords="1"/>
        <image file="harbour-2.jpg" label="Harbour at dusk" startDate="2026-05-11T10:00:00" md5sum="dbf44ea8af50afc4c4f1dde77e9031bf" width="160" height="120" Keywords="1,2"/>
        <image file="hill-1.jpg" label="Beacon Hill" startDate="2026-05-12T10:00:00" md5sum="603a60728af254a36e37337ac7c9732e" width="160" height="120" Keywords="3"/>
        <image file="hill-2.jpg" label="Beacon Hill cairn" startDate="2026-05-13T10:00:00" md5sum="16c97fe889ddcfacb746ce31dab3eadd" width="160" height="120" Keywords="3"/>
        <image file="garden.jpg" label="First tulips" startDate="2026-05-14T10:00:00" md5sum="171f5ee206c5b4cbf5b4251711fd2d25" width="160" height="120" Keywords="4"/>
    </images>
    <blocklist/>
</KPhotoAlbum>
