<?xml version='1.0' encoding='UTF-8' ?>

<statuses version='1.0'>
	<status name='Auto-Cached' transient='true' created='1799590727' lastused='1799590736' usage_count='2'>
		<state>offline</state>
	</status>
	<status name='Holiday' created='1790002997' lastused='1795002997' usage_count='4'>
		<state>extended_away</state>
		<message>Back next week</message>
	</status>
	<status name='Workshop' created='1790001998' lastused='1795001998' usage_count='3'>
		<state>away</state>
		<message>In the workshop</message>
	</status>
	<status name='Meeting' created='1790000999' lastused='1795000999' usage_count='2'>
		<state>unavailable</state>
		<message>In a meeting until noon</message>
	</status>
	<status name='Lunch' created='1790000000' lastused='1795000000' usage_count='1'>
		<state>away</state>
		<message>Back at two</message>
	</status>
	<status name='Dentist' created='1799590736' lastused='0' usage_count='0'>
		<state>away</state>
		<message>Back by four</message>
	</status>
	<status name='Auto-Cached' transient='true' created='1799590726' lastused='0' usage_count='0'>
		<state>available</state>
	</status>
</statuses>
