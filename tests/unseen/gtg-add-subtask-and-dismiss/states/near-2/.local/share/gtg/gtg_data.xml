<?xml version='1.0' encoding='UTF-8'?>
<gtgData appVersion="0.6" xmlVersion="2">
  <taglist>
    <tag id="75ddc6f8-9434-575f-ad67-46888b4dbcd7" name="fair"/>
    <tag id="85dc01af-dd77-5234-bbd0-729fc4e36191" name="admin"/>
    <tag id="cbd409c8-5ae1-554e-8af9-4f9bc6fe98f0" name="town"/>
  </taglist>
  <searchlist/>
  <tasklist>
    <task id="a09c0693-56c4-5a59-8032-f0b2758d959d" status="Active" uuid="a09c0693-56c4-5a59-8032-f0b2758d959d" recurring="False">
      <tags>
        <tag>75ddc6f8-9434-575f-ad67-46888b4dbcd7</tag>
      </tags>
      <title>Plan the spring fair</title>
      <dates>
        <added>2027-01-04T09:30:00</added>
        <modified>2027-01-10 10:33:17.296798</modified>
        <due>2027-04-17</due>
      </dates>
      <recurring enabled="false">
        <term>None</term>
        <updated_date>9999-12-30</updated_date>
      </recurring>
      <subtasks>
        <sub>4b2e6b5b-002f-5a0b-ad2e-f93d6b6bf427</sub>
        <sub>70c7667e-2eca-5c12-b566-c572e64c7269</sub>
        <sub>1c56d9ab-ab9d-4d2c-890a-acba6a36f957</sub>
      </subtasks>
      <content><![CDATA[@fair

Saturday in the school yard.
{!4b2e6b5b-002f-5a0b-ad2e-f93d6b6bf427!}
{!70c7667e-2eca-5c12-b566-c572e64c7269!}]]></content>
    </task>
    <task id="4b2e6b5b-002f-5a0b-ad2e-f93d6b6bf427" status="Active" uuid="4b2e6b5b-002f-5a0b-ad2e-f93d6b6bf427" recurring="False">
      <tags>
        <tag>75ddc6f8-9434-575f-ad67-46888b4dbcd7</tag>
      </tags>
      <title>Book the marquee</title>
      <dates>
        <added>2027-01-04T09:30:00</added>
        <modified>2027-01-04T09:41:00</modified>
      </dates>
      <recurring enabled="false">
        <term>None</term>
      </recurring>
      <subtasks/>
      <content><![CDATA[@fair

]]></content>
    </task>
    <task id="70c7667e-2eca-5c12-b566-c572e64c7269" status="Active" uuid="70c7667e-2eca-5c12-b566-c572e64c7269" recurring="False">
      <tags>
        <tag>75ddc6f8-9434-575f-ad67-46888b4dbcd7</tag>
      </tags>
      <title>Print posters</title>
      <dates>
        <added>2027-01-04T09:30:00</added>
        <modified>2027-01-04T09:41:00</modified>
      </dates>
      <recurring enabled="false">
        <term>None</term>
      </recurring>
      <subtasks/>
      <content><![CDATA[@fair

]]></content>
    </task>
    <task id="4bb0a850-4897-54da-96eb-82a7a497a90d" status="Active" uuid="4bb0a850-4897-54da-96eb-82a7a497a90d" recurring="False">
      <tags>
        <tag>75ddc6f8-9434-575f-ad67-46888b4dbcd7</tag>
      </tags>
      <title>Plan the summer fair</title>
      <dates>
        <added>2027-01-04T09:30:00</added>
        <modified>2027-01-04T09:41:00</modified>
        <due>2027-07-03</due>
      </dates>
      <recurring enabled="false">
        <term>None</term>
      </recurring>
      <subtasks/>
      <content><![CDATA[@fair

Wait for the term dates.]]></content>
    </task>
    <task id="f033322c-43c5-5c5e-8f93-0cf5b0a3fbed" status="Done" uuid="f033322c-43c5-5c5e-8f93-0cf5b0a3fbed" recurring="False">
      <tags>
        <tag>85dc01af-dd77-5234-bbd0-729fc4e36191</tag>
      </tags>
      <title>Renew car insurance</title>
      <dates>
        <added>2027-01-04T09:30:00</added>
        <modified>2027-01-10 10:33:20.877077</modified>
        <done>2027-01-10</done>
        <due>2027-02-12</due>
      </dates>
      <recurring enabled="false">
        <term>None</term>
        <updated_date>9999-12-30</updated_date>
      </recurring>
      <subtasks/>
      <content><![CDATA[@admin

Compare three quotes.]]></content>
    </task>
    <task id="475f11f2-76f4-5f85-95ed-7017cafb5422" status="Active" uuid="475f11f2-76f4-5f85-95ed-7017cafb5422" recurring="False">
      <tags>
        <tag>85dc01af-dd77-5234-bbd0-729fc4e36191</tag>
      </tags>
      <title>Renew home insurance</title>
      <dates>
        <added>2027-01-04T09:30:00</added>
        <modified>2027-01-04T09:41:00</modified>
        <due>2027-03-05</due>
      </dates>
      <recurring enabled="false">
        <term>None</term>
      </recurring>
      <subtasks/>
      <content><![CDATA[@admin

The policy is in the blue folder.]]></content>
    </task>
    <task id="40cc8270-ea43-599a-8315-13a776101283" status="Active" uuid="40cc8270-ea43-599a-8315-13a776101283" recurring="False">
      <tags>
        <tag>cbd409c8-5ae1-554e-8af9-4f9bc6fe98f0</tag>
      </tags>
      <title>Return library books</title>
      <dates>
        <added>2027-01-04T09:30:00</added>
        <modified>2027-01-04T09:41:00</modified>
      </dates>
      <recurring enabled="false">
        <term>None</term>
      </recurring>
      <subtasks/>
      <content><![CDATA[@town

]]></content>
    </task>
    <task id="1c56d9ab-ab9d-4d2c-890a-acba6a36f957" status="Active" uuid="1c56d9ab-ab9d-4d2c-890a-acba6a36f957" recurring="False">
      <tags>
        <tag>75ddc6f8-9434-575f-ad67-46888b4dbcd7</tag>
      </tags>
      <title>Order bunting</title>
      <dates>
        <added>2027-01-10T10:33:17.267034</added>
        <modified>2027-01-10 10:33:19.903071</modified>
        <due>2027-04-17</due>
      </dates>
      <recurring enabled="false">
        <term>None</term>
        <updated_date>9999-12-30</updated_date>
      </recurring>
      <subtasks/>
      <content><![CDATA[@fair
]]></content>
    </task>
  </tasklist>
</gtgData>
