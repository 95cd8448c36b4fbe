language-label = Language
language-translated = Other languages are model-translated. To correct one, see docs/languages.md in Surefoot's source.
