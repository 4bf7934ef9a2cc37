"""Checks on what a document says, whatever way the app wrote it down.

A file is parsed to one element tree (`formats`), cleared of spelling (`runs`, `references`) and folded into
items (`items`), as the task's rules for that file direct (`rules`). `matching` and `rest` judge the items.
"""
