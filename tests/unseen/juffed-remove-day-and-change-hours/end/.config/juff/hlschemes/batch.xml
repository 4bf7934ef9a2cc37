<?xml version="1.0" encoding="UTF-8" ?>
<!DOCTYPE JuffScheme>
<JuffScheme>
<scheme name="Batch">
	<style name="comment" color="#999999" bgColor="#f0f0f0" bold="false" italic="true" />
	<style name="keyword" color="#0000a0" bold="true" italic="false" />
	<style name="variable" color="#e06030" bold="true" italic="false" />
	<style name="operator" color="#009900" bold="false" italic="false" />
	<style name="label" color="#990099" bgColor="#f0f0f6" bold="false" italic="false" />
</scheme>
</JuffScheme>
