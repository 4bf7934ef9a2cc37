<?xml version="1.0" encoding="UTF-8"?>
<Eqonomize version="1.5.4">
	<currency code="AED">
		<rate value="3.81074" date="2022-11-26"/>
	</currency>
	<currency code="AFN">
		<rate value="90.78125" date="2022-11-26"/>
	</currency>
	<currency code="ALL">
		<rate value="116.58284" date="2022-11-26"/>
	</currency>
	<currency code="AMD">
		<rate value="410.16733" date="2022-11-26"/>
	</currency>
	<currency code="ANG">
		<rate value="1.86912" date="2022-11-26"/>
	</currency>
	<currency code="AOA">
		<rate value="531.07239" date="2022-11-26"/>
	</currency>
	<currency code="ARS">
		<rate value="171.50601" date="2022-11-26"/>
	</currency>
	<currency code="AUD">
		<rate value="1.54040" date="2022-11-25"/>
	</currency>
	<currency code="AZN">
		<rate value="1.76375" date="2022-11-26"/>
	</currency>
	<currency code="BAM">
		<rate value="1.95220" date="2022-11-26"/>
	</currency>
	<currency code="BBD">
		<rate value="2.07500" date="2022-11-26"/>
	</currency>
	<currency code="BDT">
		<rate value="105.62788" date="2022-11-26"/>
	</currency>
	<currency code="BGN">
		<rate value="1.95580" date="2022-11-25"/>
	</currency>
	<currency code="BHD">
		<rate value="0.39125" date="2022-11-26"/>
	</currency>
	<currency code="BIF">
		<rate value="2135.17500" date="2022-11-26"/>
	</currency>
	<currency code="BMD">
		<rate value="1.03750" date="2022-11-26"/>
	</currency>
	<currency code="BND">
		<rate value="1.42696" date="2022-11-26"/>
	</currency>
	<currency code="BOB">
		<rate value="7.16627" date="2022-11-26"/>
	</currency>
	<currency code="BRL">
		<rate value="5.54760" date="2022-11-25"/>
	</currency>
	<currency code="BSD">
		<rate value="1.03750" date="2022-11-26"/>
	</currency>
	<currency code="BWP">
		<rate value="13.38199" date="2022-11-26"/>
	</currency>
	<currency code="BYR">
		<rate value="20335.00000" date="2022-11-26"/>
	</currency>
	<currency code="BZD">
		<rate value="2.09041" date="2022-11-26"/>
	</currency>
	<currency code="CAD">
		<rate value="1.38640" date="2022-11-25"/>
	</currency>
	<currency code="CDF">
		<rate value="2129.98750" date="2022-11-26"/>
	</currency>
	<currency code="CHF">
		<rate value="0.98360" date="2022-11-25"/>
	</currency>
	<currency code="CLP">
		<rate value="956.81363" date="2022-11-26"/>
	</currency>
	<currency code="CNY">
		<rate value="7.44250" date="2022-11-25"/>
	</currency>
	<currency code="COP">
		<rate value="5081.66463" date="2022-11-26"/>
	</currency>
	<currency code="CRC">
		<rate value="629.54878" date="2022-11-26"/>
	</currency>
	<currency code="CUP">
		<rate value="26.71563" date="2022-11-26"/>
	</currency>
	<currency code="CVE">
		<rate value="110.36406" date="2022-11-26"/>
	</currency>
	<currency code="CZK">
		<rate value="24.36700" date="2022-11-25"/>
	</currency>
	<currency code="DJF">
		<rate value="184.15625" date="2022-11-26"/>
	</currency>
	<currency code="DKK">
		<rate value="7.43650" date="2022-11-25"/>
	</currency>
	<currency code="DOP">
		<rate value="56.54375" date="2022-11-26"/>
	</currency>
	<currency code="DZD">
		<rate value="143.44164" date="2022-11-26"/>
	</currency>
	<currency code="EEK">
		<rate value="14.47001" date="2022-11-26"/>
	</currency>
	<currency code="EGP">
		<rate value="25.46637" date="2022-11-26"/>
	</currency>
	<currency code="ETB">
		<rate value="54.98750" date="2022-11-26"/>
	</currency>
	<currency code="EUR"/>
	<currency code="FJD">
		<rate value="2.29697" date="2022-11-26"/>
	</currency>
	<currency code="FKP">
		<rate value="0.85808" date="2022-11-26"/>
	</currency>
	<currency code="GBP">
		<rate value="0.85885" date="2022-11-25"/>
	</currency>
	<currency code="GEL">
		<rate value="2.82719" date="2022-11-26"/>
	</currency>
	<currency code="GGP">
		<rate value="0.85808" date="2022-11-26"/>
	</currency>
	<currency code="GHS">
		<rate value="15.04375" date="2022-11-26"/>
	</currency>
	<currency code="GIP">
		<rate value="0.85808" date="2022-11-26"/>
	</currency>
	<currency code="GMD">
		<rate value="63.80625" date="2022-11-26"/>
	</currency>
	<currency code="GNF">
		<rate value="9130.00000" date="2022-11-26"/>
	</currency>
	<currency code="GTQ">
		<rate value="8.09964" date="2022-11-26"/>
	</currency>
	<currency code="GYD">
		<rate value="216.97653" date="2022-11-26"/>
	</currency>
	<currency code="HKD">
		<rate value="8.10840" date="2022-11-25"/>
	</currency>
	<currency code="HNL">
		<rate value="25.75594" date="2022-11-26"/>
	</currency>
	<currency code="HRK">
		<rate value="7.54730" date="2022-11-25"/>
	</currency>
	<currency code="HTG">
		<rate value="142.57948" date="2022-11-26"/>
	</currency>
	<currency code="HUF">
		<rate value="411.33000" date="2022-11-25"/>
	</currency>
	<currency code="IDR">
		<rate value="16282.44000" date="2022-11-25"/>
	</currency>
	<currency code="ILS">
		<rate value="3.55510" date="2022-11-25"/>
	</currency>
	<currency code="INR">
		<rate value="84.71450" date="2022-11-25"/>
	</currency>
	<currency code="IQD">
		<rate value="1515.26875" date="2022-11-26"/>
	</currency>
	<currency code="IRR">
		<rate value="43990.00000" date="2022-11-26"/>
	</currency>
	<currency code="ISK">
		<rate value="146.50000" date="2022-11-25"/>
	</currency>
	<currency code="JMD">
		<rate value="159.80094" date="2022-11-26"/>
	</currency>
	<currency code="JOD">
		<rate value="0.73559" date="2022-11-26"/>
	</currency>
	<currency code="JPY">
		<rate value="144.62000" date="2022-11-25"/>
	</currency>
	<currency code="KES">
		<rate value="126.88625" date="2022-11-26"/>
	</currency>
	<currency code="KGS">
		<rate value="87.22595" date="2022-11-26"/>
	</currency>
	<currency code="KHR">
		<rate value="4292.65625" date="2022-11-26"/>
	</currency>
	<currency code="KMF">
		<rate value="493.90188" date="2022-11-26"/>
	</currency>
	<currency code="KPW">
		<rate value="933.75000" date="2022-11-26"/>
	</currency>
	<currency code="KRW">
		<rate value="1383.20000" date="2022-11-25"/>
	</currency>
	<currency code="KWD">
		<rate value="0.31877" date="2022-11-26"/>
	</currency>
	<currency code="KYD">
		<rate value="0.86420" date="2022-11-26"/>
	</currency>
	<currency code="KZT">
		<rate value="482.72385" date="2022-11-26"/>
	</currency>
	<currency code="LAK">
		<rate value="17570.06250" date="2022-11-26"/>
	</currency>
	<currency code="LBP">
		<rate value="1571.85400" date="2022-11-26"/>
	</currency>
	<currency code="LKR">
		<rate value="381.13289" date="2022-11-26"/>
	</currency>
	<currency code="LRD">
		<rate value="159.77500" date="2022-11-26"/>
	</currency>
	<currency code="LSL">
		<rate value="17.77819" date="2022-11-26"/>
	</currency>
	<currency code="LTL">
		<rate value="3.06347" date="2022-11-26"/>
	</currency>
	<currency code="LVL">
		<rate value="0.62757" date="2022-11-26"/>
	</currency>
	<currency code="LYD">
		<rate value="5.09931" date="2022-11-26"/>
	</currency>
	<currency code="MAD">
		<rate value="11.09399" date="2022-11-26"/>
	</currency>
	<currency code="MDL">
		<rate value="19.95777" date="2022-11-26"/>
	</currency>
	<currency code="MGA">
		<rate value="4502.75000" date="2022-11-26"/>
	</currency>
	<currency code="MKD">
		<rate value="61.42965" date="2022-11-26"/>
	</currency>
	<currency code="MMK">
		<rate value="2177.89925" date="2022-11-26"/>
	</currency>
	<currency code="MNT">
		<rate value="3534.73138" date="2022-11-26"/>
	</currency>
	<currency code="MOP">
		<rate value="8.34815" date="2022-11-26"/>
	</currency>
	<currency code="MRO">
		<rate value="370.38750" date="2022-11-26"/>
	</currency>
	<currency code="MUR">
		<rate value="45.29725" date="2022-11-26"/>
	</currency>
	<currency code="MVR">
		<rate value="15.95675" date="2022-11-26"/>
	</currency>
	<currency code="MWK">
		<rate value="1063.43750" date="2022-11-26"/>
	</currency>
	<currency code="MXN">
		<rate value="20.10690" date="2022-11-25"/>
	</currency>
	<currency code="MYR">
		<rate value="4.64800" date="2022-11-25"/>
	</currency>
	<currency code="MZN">
		<rate value="66.24438" date="2022-11-26"/>
	</currency>
	<currency code="NAD">
		<rate value="17.76719" date="2022-11-26"/>
	</currency>
	<currency code="NGN">
		<rate value="459.88225" date="2022-11-26"/>
	</currency>
	<currency code="NIO">
		<rate value="37.35000" date="2022-11-26"/>
	</currency>
	<currency code="NOK">
		<rate value="10.29850" date="2022-11-25"/>
	</currency>
	<currency code="NPR">
		<rate value="135.44770" date="2022-11-26"/>
	</currency>
	<currency code="NZD">
		<rate value="1.66510" date="2022-11-25"/>
	</currency>
	<currency code="OMR">
		<rate value="0.39951" date="2022-11-26"/>
	</currency>
	<currency code="PAB">
		<rate value="1.03750" date="2022-11-26"/>
	</currency>
	<currency code="PEN">
		<rate value="3.99736" date="2022-11-26"/>
	</currency>
	<currency code="PGK">
		<rate value="3.65200" date="2022-11-26"/>
	</currency>
	<currency code="PHP">
		<rate value="58.79500" date="2022-11-25"/>
	</currency>
	<currency code="PKR">
		<rate value="231.88125" date="2022-11-26"/>
	</currency>
	<currency code="PLN">
		<rate value="4.68750" date="2022-11-25"/>
	</currency>
	<currency code="PYG">
		<rate value="7475.29125" date="2022-11-26"/>
	</currency>
	<currency code="QAR">
		<rate value="3.77754" date="2022-11-26"/>
	</currency>
	<currency code="RON">
		<rate value="4.92550" date="2022-11-25"/>
	</currency>
	<currency code="RSD">
		<rate value="116.86400" date="2022-11-26"/>
	</currency>
	<currency code="RUB">
		<rate value="63.02802" date="2022-11-26"/>
	</currency>
	<currency code="RWF">
		<rate value="1094.56250" date="2022-11-26"/>
	</currency>
	<currency code="SAR">
		<rate value="3.89859" date="2022-11-26"/>
	</currency>
	<currency code="SBD">
		<rate value="8.53924" date="2022-11-26"/>
	</currency>
	<currency code="SCR">
		<rate value="14.11197" date="2022-11-26"/>
	</currency>
	<currency code="SDG">
		<rate value="590.85625" date="2022-11-26"/>
	</currency>
	<currency code="SEK">
		<rate value="10.81830" date="2022-11-25"/>
	</currency>
	<currency code="SGD">
		<rate value="1.42770" date="2022-11-25"/>
	</currency>
	<currency code="SLL">
		<rate value="18327.43750" date="2022-11-26"/>
	</currency>
	<currency code="SOS">
		<rate value="589.81875" date="2022-11-26"/>
	</currency>
	<currency code="SRD">
		<rate value="32.04578" date="2022-11-26"/>
	</currency>
	<currency code="STD">
		<rate value="23679.90000" date="2022-11-26"/>
	</currency>
	<currency code="SVC">
		<rate value="9.07420" date="2022-11-26"/>
	</currency>
	<currency code="SYP">
		<rate value="2606.74988" date="2022-11-26"/>
	</currency>
	<currency code="SZL">
		<rate value="17.77736" date="2022-11-26"/>
	</currency>
	<currency code="THB">
		<rate value="37.15300" date="2022-11-25"/>
	</currency>
	<currency code="TJS">
		<rate value="10.42293" date="2022-11-26"/>
	</currency>
	<currency code="TMT">
		<rate value="3.63125" date="2022-11-26"/>
	</currency>
	<currency code="TND">
		<rate value="3.36409" date="2022-11-26"/>
	</currency>
	<currency code="TOP">
		<rate value="2.44395" date="2022-11-26"/>
	</currency>
	<currency code="TRY">
		<rate value="19.33330" date="2022-11-25"/>
	</currency>
	<currency code="TTD">
		<rate value="7.04170" date="2022-11-26"/>
	</currency>
	<currency code="TWD">
		<rate value="32.10388" date="2022-11-26"/>
	</currency>
	<currency code="TZS">
		<rate value="2419.45000" date="2022-11-26"/>
	</currency>
	<currency code="UAH">
		<rate value="38.30180" date="2022-11-26"/>
	</currency>
	<currency code="UGX">
		<rate value="3878.80788" date="2022-11-26"/>
	</currency>
	<currency code="USD">
		<rate value="1.03750" date="2022-11-25"/>
	</currency>
	<currency code="UYU">
		<rate value="40.65299" date="2022-11-26"/>
	</currency>
	<currency code="UZS">
		<rate value="11642.82500" date="2022-11-26"/>
	</currency>
	<currency code="VEF">
		<rate value="257806.30000" date="2022-11-26"/>
	</currency>
	<currency code="VND">
		<rate value="25728.44375" date="2022-11-26"/>
	</currency>
	<currency code="VUV">
		<rate value="126.84371" date="2022-11-26"/>
	</currency>
	<currency code="XAF">
		<rate value="653.46938" date="2022-11-26"/>
	</currency>
	<currency code="XCD">
		<rate value="2.80390" date="2022-11-26"/>
	</currency>
	<currency code="XOF">
		<rate value="653.46938" date="2022-11-26"/>
	</currency>
	<currency code="XPF">
		<rate value="118.87883" date="2022-11-26"/>
	</currency>
	<currency code="YER">
		<rate value="259.58250" date="2022-11-26"/>
	</currency>
	<currency code="ZAR">
		<rate value="17.76770" date="2022-11-25"/>
	</currency>
	<currency code="ZMK">
		<rate value="9338.74500" date="2022-11-26"/>
	</currency>
</Eqonomize>