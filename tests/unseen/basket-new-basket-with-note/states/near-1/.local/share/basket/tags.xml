<?xml version="1.0" encoding="UTF-8" ?>
<!DOCTYPE basketTags>
<basketTags>
  <tag>
    <name>To Do</name>
    <shortcut>Ctrl+1</shortcut>
    <inherited>true</inherited>
    <state id="todo_unchecked">
      <name>Unchecked</name>
      <emblem>tag_checkbox</emblem>
      <text bold="false" italic="false" underline="false" strikeOut="false" color="" />
      <font name="" size="" />
      <backgroundColor></backgroundColor>
      <textEquivalent string="[ ]" onAllTextLines="false" />
    </state>
    <state id="todo_done">
      <name>Done</name>
      <emblem>tag_checkbox_checked</emblem>
      <text bold="false" italic="false" underline="false" strikeOut="true" color="" />
      <font name="" size="" />
      <backgroundColor></backgroundColor>
      <textEquivalent string="[x]" onAllTextLines="false" />
    </state>
  </tag>

  <tag>
    <name>Progress</name>
    <shortcut>Ctrl+2</shortcut>
    <inherited>true</inherited>
    <state id="progress_000">
      <name>0 %</name>
      <emblem>tag_progress_000</emblem>
      <textEquivalent string="[    ]" />
    </state>
    <state id="progress_025">
      <name>25 %</name>
      <emblem>tag_progress_025</emblem>
      <textEquivalent string="[=   ]" />
    </state>
    <state id="progress_050">
      <name>50 %</name>
      <emblem>tag_progress_050</emblem>
      <textEquivalent string="[==  ]" />
    </state>
    <state id="progress_075">
      <name>75 %</name>
      <emblem>tag_progress_075</emblem>
      <textEquivalent string="[=== ]" />
    </state>
    <state id="progress_100">
      <name>100 %</name>
      <emblem>tag_progress_100</emblem>
      <textEquivalent string="[====]" />
    </state>
  </tag>

  <tag>
    <name>Priority</name>
    <shortcut>Ctrl+3</shortcut>
    <inherited>true</inherited>
    <state id="priority_low">
      <name>Low</name>
      <emblem>tag_priority_low</emblem>
      <textEquivalent string="{1}" />
    </state>
    <state id="priority_medium">
      <name>Medium</name>
      <emblem>tag_priority_medium</emblem>
      <textEquivalent string="{2}" />
    </state>
    <state id="priority_high">
      <name>High</name>
      <emblem>tag_priority_high</emblem>
      <textEquivalent string="{3}" />
    </state>
  </tag>

  <tag>
    <name>Preference</name>
    <shortcut>Ctrl+4</shortcut>
    <inherited>true</inherited>
    <state id="preference_bad">
      <name>Bad</name>
      <emblem>tag_preference_bad</emblem>
      <textEquivalent string="(*  )" />
    </state>
    <state id="preference_good">
      <name>Good</name>
      <emblem>tag_preference_good</emblem>
      <textEquivalent string="(** )" />
    </state>
    <state id="preference_excellent">
      <name>Excellent</name>
      <emblem>tag_preference_excellent</emblem>
      <textEquivalent string="(***)" />
    </state>
  </tag>

  <tag>
    <name>Highlight</name>
    <shortcut>Ctrl+5</shortcut>
    <state id="highlight">
      <backgroundColor>#ffffcc</backgroundColor>
      <textEquivalent string="=>" />
    </state>
  </tag>

  <tag>
    <name>Important</name>
    <shortcut>Ctrl+6</shortcut>
    <state id="important">
      <emblem>tag_important</emblem>
      <backgroundColor>#ffcccc</backgroundColor>
      <textEquivalent string="!!" />
    </state>
  </tag>

  <tag>
    <name>Very Important</name>
    <shortcut>Ctrl+7</shortcut>
    <state id="very_important">
      <emblem>tag_important</emblem>
      <text color="#ffffff" />
      <backgroundColor>#ff0000</backgroundColor>
      <textEquivalent string="/!\" />
    </state>
  </tag>

  <tag>
    <name>Information</name>
    <shortcut>Ctrl+8</shortcut>
    <state id="information">
      <emblem>dialog-information</emblem>
      <textEquivalent string="(i)" />
    </state>
  </tag>

  <tag>
    <name>Idea</name>
    <shortcut>Ctrl+9</shortcut>
    <state id="idea">
      <emblem>ktip</emblem>
      <textEquivalent string="I." />
    </state>
  </tag>

  <tag>
    <name>Title</name>
    <shortcut>Ctrl+0</shortcut>
    <state id="title">
      <text bold="true" />
      <textEquivalent string="##" />
    </state>
  </tag>

  <tag>
    <name>Code</name>
    <state id="code">
      <font name="monospace" />
      <textEquivalent string="|" onAllTextLines="true" />
      <allowCrossReferences>false</allowCrossReferences>
    </state>
  </tag>

  <tag>
    <state id="work">
      <name>Work</name>
      <text color="#ff8000" />
      <textEquivalent string="W." />
    </state>
  </tag>

  <tag>
    <state id="personal">
      <name>Personal</name>
      <text color="#008000" />
      <textEquivalent string="P." />
    </state>
  </tag>

  <tag>
    <state id="funny">
      <name>Funny</name>
      <emblem>tag_fun</emblem>
    </state>
  </tag>
</basketTags>
