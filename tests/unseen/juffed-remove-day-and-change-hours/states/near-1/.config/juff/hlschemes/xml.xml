<?xml version="1.0" encoding="UTF-8" ?>
<!DOCTYPE JuffScheme>
<JuffScheme>
<scheme name="XML">
	<style name="tag" color="#000000" bold="true" />
	<style name="attribute" color="#005500" />
	<style name="comment" color="#999999" italic="true" />
	<style name="value" color="#660000" />
	<style name="entity" color="#0000aa" />
</scheme>
</JuffScheme>
