"""Reads what users say of themselves, in English and Chinese, without a language model.

Everything here is a pure function of text. Patterns are written for folded text: lower case,
half-width punctuation, Simplified Chinese.
"""
