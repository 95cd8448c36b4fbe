language-label = Idioma
language-translated = Esta traducción la hizo un modelo de lenguaje. Para corregirla, consulta docs/languages.md en el código de Surefoot.
