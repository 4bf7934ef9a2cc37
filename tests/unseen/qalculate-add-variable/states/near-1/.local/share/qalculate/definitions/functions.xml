<?xml version="1.0"?>
<QALCULATE version="4.5.1"/>
