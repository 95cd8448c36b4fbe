language-label = Язык
language-translated = Этот перевод сделан языковой моделью. Как его исправить, описано в файле docs/languages.md в исходном коде Surefoot.
