<?xml version="1.0" encoding="UTF-8" ?>
<!DOCTYPE JuffScheme>
<JuffScheme>
<scheme name="Python">
	<style name="comment" color="#108040" italic="true" />
	<style name="keyword" color="#e43434" bold="true" />
	<style name="number" color="#0000ff" />
	<style name="operator" color="#254cb3" />
	<style name="function" color="#a0a500" bold="true" />
	<style name="stringSingle" color="#0000ff" />
	<style name="stringDouble" color="#1e90ff" />
	<style name="tripleSingle" color="#cc0000" />
	<style name="tripleDouble" color="#0000ff" />
	<style name="decorator" color="#f48397" bold="true" />
	<style name="unclosedString" color="#990000" bgColor="#ff3030" bold="false" italic="false" />
	<style name="identifier" />
</scheme>
</JuffScheme>
