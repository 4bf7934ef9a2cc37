<?xml version="1.0" encoding="UTF-8" ?>
<!DOCTYPE JuffScheme>
<JuffScheme>
<scheme name="Ruby">
	<style name="comment" color="#8080a0" bgColor="#f0f0f0" bold="false" italic="true" />
	<style name="number" color="#0000ff" bold="false" italic="false" />
	<style name="keyword" color="#990033" bold="false" italic="false" />
	<style name="singleString" color="#cc0000" bold="false" />
	<style name="doubleString" color="#cc0000" bold="false" />
	<style name="className" color="#0000ff" bold="true" italic="false" />
	<style name="classVariable" color="#996600" bold="false" italic="false" />
	<style name="instanceVariable" color="#b09900" bold="false" italic="false" />
	<style name="symbol" color="#440066" bold="true" italic="false" />
	<style name="functionMethod" color="#990000" bold="true" italic="false" />
	<style name="operator" color="#000099" bold="false" italic="false" />
	<style name="identifier" color="#006600" bold="false" italic="false" />
	<style name="regexp" color="#cc0000" bgColor="#c0c0f0" bold="false" italic="false" />
	<style name="backticks" color="#006699" bgColor="#f0e0ff" bold="false" italic="false" />
	<style name="hereDocument" bgColor="#c0f0c0" />
	<style name="pod" color="#808080" bgColor="#99ff99" bold="false" italic="false" />
	<style name="global" color="#00c000" bold="true" italic="false" />
	
	<style name="error" color="#990000" bgColor="#ff3030" bold="false" italic="false" />
</scheme>
</JuffScheme>
