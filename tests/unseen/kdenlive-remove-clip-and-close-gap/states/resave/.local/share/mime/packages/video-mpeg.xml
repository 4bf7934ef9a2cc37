<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
    <mime-type type="video/mpeg">
        <comment>MPEG video</comment>
        <glob pattern="*.mpeg"/>
        <glob pattern="*.mpg"/>
        <glob pattern="*.mp2"/>
        <glob pattern="*.mpe"/>
        <glob pattern="*.vob"/>
        <glob pattern="[0-9][0-9][0-9].vdr"/>
        <glob pattern="*.ts"/>
        <glob pattern="*.m2v"/>
    </mime-type>
</mime-info>
