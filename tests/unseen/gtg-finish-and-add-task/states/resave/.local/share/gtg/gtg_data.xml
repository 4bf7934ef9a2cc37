<?xml version='1.0' encoding='UTF-8'?>
<gtgData appVersion="0.6" xmlVersion="2">
  <taglist>
    <tag id="b6b544f5-25f4-59c7-8bdb-fbeb3efb5372" name="garden"/>
    <tag id="c1bb6cd5-85c8-53fb-9c09-f24e85a15a44" name="house"/>
    <tag id="a25085cf-5209-57f1-943f-62bb2c1305c3" name="errands"/>
  </taglist>
  <searchlist/>
  <tasklist>
    <task id="de790b98-26fb-5b9d-bff0-ac2868798297" status="Active" uuid="de790b98-26fb-5b9d-bff0-ac2868798297" recurring="False">
      <tags>
        <tag>b6b544f5-25f4-59c7-8bdb-fbeb3efb5372</tag>
      </tags>
      <title>Repaint the shed</title>
      <dates>
        <added>2027-01-03T10:12:00</added>
        <modified>2027-01-03T10:15:00</modified>
        <due>2027-03-20</due>
      </dates>
      <recurring enabled="false">
        <term>None</term>
      </recurring>
      <subtasks>
        <sub>e5d6ed63-bb8c-564c-8caf-9f03fd29b255</sub>
        <sub>0bbbdc77-bd2c-5f52-92af-1a4bb23f4bff</sub>
      </subtasks>
      <content><![CDATA[@garden

Two coats, sage green.
{!e5d6ed63-bb8c-564c-8caf-9f03fd29b255!}
{!0bbbdc77-bd2c-5f52-92af-1a4bb23f4bff!}]]></content>
    </task>
    <task id="e5d6ed63-bb8c-564c-8caf-9f03fd29b255" status="Active" uuid="e5d6ed63-bb8c-564c-8caf-9f03fd29b255" recurring="False">
      <tags>
        <tag>b6b544f5-25f4-59c7-8bdb-fbeb3efb5372</tag>
      </tags>
      <title>Buy paint</title>
      <dates>
        <added>2027-01-03T10:12:00</added>
        <modified>2027-01-03T10:15:00</modified>
      </dates>
      <recurring enabled="false">
        <term>None</term>
      </recurring>
      <subtasks/>
      <content><![CDATA[@garden

]]></content>
    </task>
    <task id="0bbbdc77-bd2c-5f52-92af-1a4bb23f4bff" status="Active" uuid="0bbbdc77-bd2c-5f52-92af-1a4bb23f4bff" recurring="False">
      <tags>
        <tag>b6b544f5-25f4-59c7-8bdb-fbeb3efb5372</tag>
      </tags>
      <title>Sand the door</title>
      <dates>
        <added>2027-01-03T10:12:00</added>
        <modified>2027-01-03T10:15:00</modified>
      </dates>
      <recurring enabled="false">
        <term>None</term>
      </recurring>
      <subtasks/>
      <content><![CDATA[@garden

]]></content>
    </task>
    <task id="358a731d-c041-53d2-bbab-4d924a6c537f" status="Active" uuid="358a731d-c041-53d2-bbab-4d924a6c537f" recurring="False">
      <tags>
        <tag>a25085cf-5209-57f1-943f-62bb2c1305c3</tag>
      </tags>
      <title>Renew car insurance</title>
      <dates>
        <added>2027-01-03T10:12:00</added>
        <modified>2027-01-10 07:15:24.703744</modified>
        <done>2027-01-10</done>
        <due>2027-02-12</due>
      </dates>
      <recurring enabled="false">
        <term>None</term>
        <updated_date>9999-12-30</updated_date>
      </recurring>
      <subtasks/>
      <content><![CDATA[@errands

Compare three quotes first.]]></content>
    </task>
    <task id="3d4ae0da-0933-5c5a-9f05-43627eb79fe5" status="Active" uuid="3d4ae0da-0933-5c5a-9f05-43627eb79fe5" recurring="False">
      <tags>
        <tag>c1bb6cd5-85c8-53fb-9c09-f24e85a15a44</tag>
      </tags>
      <title>Renew home insurance</title>
      <dates>
        <added>2027-01-03T10:12:00</added>
        <modified>2027-01-03T10:15:00</modified>
        <due>2027-02-19</due>
      </dates>
      <recurring enabled="false">
        <term>None</term>
      </recurring>
      <subtasks/>
      <content><![CDATA[@house

The policy is in the blue folder.]]></content>
    </task>
    <task id="124ace9c-22fa-5a65-86b5-91bec84b222d" status="Active" uuid="124ace9c-22fa-5a65-86b5-91bec84b222d" recurring="False">
      <tags>
        <tag>a25085cf-5209-57f1-943f-62bb2c1305c3</tag>
      </tags>
      <title>Return library books</title>
      <dates>
        <added>2027-01-03T10:12:00</added>
        <modified>2027-01-03T10:15:00</modified>
        <due>2027-01-22</due>
      </dates>
      <recurring enabled="false">
        <term>None</term>
      </recurring>
      <subtasks/>
      <content><![CDATA[@errands

Four books and a map.]]></content>
    </task>
    <task id="db466c56-7654-5fbf-8c76-8d9aa86a2009" status="Active" uuid="db466c56-7654-5fbf-8c76-8d9aa86a2009" recurring="False">
      <tags>
        <tag>c1bb6cd5-85c8-53fb-9c09-f24e85a15a44</tag>
      </tags>
      <title>Return the ladder</title>
      <dates>
        <added>2027-01-03T10:12:00</added>
        <modified>2027-01-03T10:15:00</modified>
      </dates>
      <recurring enabled="false">
        <term>None</term>
      </recurring>
      <subtasks/>
      <content><![CDATA[@house

It belongs to number 12.]]></content>
    </task>
    <task id="452787c9-38f5-5dfd-a0e8-9c339a125f1b" status="Active" uuid="452787c9-38f5-5dfd-a0e8-9c339a125f1b" recurring="False">
      <tags>
        <tag>c1bb6cd5-85c8-53fb-9c09-f24e85a15a44</tag>
      </tags>
      <title>Bleed the radiators</title>
      <dates>
        <added>2027-01-03T10:12:00</added>
        <modified>2027-01-03T10:15:00</modified>
      </dates>
      <recurring enabled="false">
        <term>None</term>
      </recurring>
      <subtasks/>
      <content><![CDATA[@house

Key is in the kitchen drawer.]]></content>
    </task>
    <task id="db225fae-83d7-4350-b0eb-03b53bd65c59" status="Active" uuid="db225fae-83d7-4350-b0eb-03b53bd65c59" recurring="False">
      <tags>
        <tag>c1bb6cd5-85c8-53fb-9c09-f24e85a15a44</tag>
      </tags>
      <title>Book the chimney sweep @house</title>
      <dates>
        <added>2027-01-10T07:12:40.398536</added>
        <modified>2027-01-10 07:12:40.446095</modified>
      </dates>
      <recurring enabled="false">
        <term>None</term>
        <updated_date>9999-12-30</updated_date>
      </recurring>
      <subtasks/>
      <content><![CDATA[@house]]></content>
    </task>
  </tasklist>
</gtgData>
