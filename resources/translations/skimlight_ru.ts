<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
  <context>
    <name>About</name>
    <message>
      <source>About Skimlight</source>
      <translation>О программе Skimlight</translation>
    </message>
    <message>
      <source>Free software under the MIT licence. It never uses the network.</source>
      <translation>Свободная программа под лицензией MIT. Никогда не выходит в сеть.</translation>
    </message>
    <message>
      <source>Licences of what Skimlight includes</source>
      <translation>Лицензии компонентов Skimlight</translation>
    </message>
  </context>
  <context>
    <name>Bars</name>
    <message>
      <source>Less true of it than of other sentences:</source>
      <translation>В этом оно уступает другим:</translation>
    </message>
    <message>
      <source>Reasons</source>
      <translation>Причины</translation>
    </message>
  </context>
  <context>
    <name>Chips</name>
    <message>
      <source>Put sentences about “{words}” first</source>
      <translation>Поставить вперёд предложения на тему «{words}»</translation>
    </message>
  </context>
  <context>
    <name>ComparePanel</name>
    <message>
      <source>Compare</source>
      <translation>Сравнение</translation>
    </message>
    <message>
      <source>Each strip shows where a method's picks fall, and ★ the best figure. The measures count words and cannot judge meaning. Click a method to switch to it.</source>
      <translation>Полоска показывает, откуда метод берёт предложения, а ★ — лучшее значение. Показатели считают слова и не судят о смысле. Нажмите на метод, чтобы выбрать его.</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Метод</translation>
    </message>
  </context>
  <context>
    <name>CoverageCurve</name>
    <message>
      <source>Words covered at each length</source>
      <translation>Охват слов при разной длине</translation>
    </message>
  </context>
  <context>
    <name>DocumentTabs</name>
    <message>
      <source>Close</source>
      <translation>Закрыть</translation>
    </message>
    <message>
      <source>Open documents</source>
      <translation>Открытые документы</translation>
    </message>
    <message>
      <source>Summarize together</source>
      <translation>Общий конспект</translation>
    </message>
  </context>
  <context>
    <name>EditCommands</name>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Копировать</translation>
    </message>
    <message>
      <source>&amp;Find…</source>
      <translation>&amp;Найти…</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>Вст&amp;авить</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Повторить</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Отменить</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>&amp;Вырезать</translation>
    </message>
    <message>
      <source>Find &amp;next</source>
      <translation>Найти &amp;далее</translation>
    </message>
    <message>
      <source>Find pre&amp;vious</source>
      <translation>Найти &amp;ранее</translation>
    </message>
    <message>
      <source>Select &amp;all</source>
      <translation>Выделить в&amp;сё</translation>
    </message>
  </context>
  <context>
    <name>Editor</name>
    <message>
      <source>Document</source>
      <translation>Документ</translation>
    </message>
    <message>
      <source>Type or paste your text here.</source>
      <translation>Введите или вставьте сюда текст.</translation>
    </message>
  </context>
  <context>
    <name>ExportCommands</name>
    <message>
      <source>&amp;Export</source>
      <translation>&amp;Экспорт</translation>
    </message>
    <message>
      <source>&amp;Print the summary…</source>
      <translation>&amp;Печать конспекта…</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Копировать</translation>
    </message>
    <message>
      <source>Copy the su&amp;mmary</source>
      <translation>Копировать конспек&amp;т</translation>
    </message>
    <message>
      <source>Highlighted text as a PDF…</source>
      <translation>Текст с подсветкой в PDF…</translation>
    </message>
    <message>
      <source>Print the &amp;highlighted text…</source>
      <translation>Печать &amp;текста с подсветкой…</translation>
    </message>
    <message>
      <source>Summary as a PDF…</source>
      <translation>Конспект в PDF…</translation>
    </message>
  </context>
  <context>
    <name>Exporter</name>
    <message>
      <source>Export</source>
      <translation>Экспорт</translation>
    </message>
    <message>
      <source>Open it</source>
      <translation>Открыть</translation>
    </message>
    <message>
      <source>Saved {name}.</source>
      <translation>Сохранено: {name}.</translation>
    </message>
    <message>
      <source>Sent to the printer.</source>
      <translation>Отправлено на принтер.</translation>
    </message>
    <message>
      <source>The summary is copied.</source>
      <translation>Конспект скопирован.</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>Без названия</translation>
    </message>
    <message>
      <source>{name} (highlighted)</source>
      <translation>{name} (с подсветкой)</translation>
    </message>
    <message>
      <source>{name} (summary)</source>
      <translation>{name} (конспект)</translation>
    </message>
  </context>
  <context>
    <name>FaultReporter</name>
    <message>
      <source>Copy the details</source>
      <translation>Копировать подробности</translation>
    </message>
    <message>
      <source>Something went wrong inside Skimlight.</source>
      <translation>В Skimlight произошла ошибка.</translation>
    </message>
    <message>
      <source>Your text and marks are still here. If you report this, include the details.</source>
      <translation>Ваш текст и пометки целы. Если будете сообщать об ошибке, приложите подробности.</translation>
    </message>
  </context>
  <context>
    <name>FileCommands</name>
    <message>
      <source>&amp;Add documents…</source>
      <translation>&amp;Добавить документы…</translation>
    </message>
    <message>
      <source>&amp;Close document</source>
      <translation>&amp;Закрыть документ</translation>
    </message>
    <message>
      <source>&amp;New</source>
      <translation>Созд&amp;ать</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>&amp;Открыть…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Выход</translation>
    </message>
    <message>
      <source>&amp;Save work</source>
      <translation>&amp;Сохранить работу</translation>
    </message>
    <message>
      <source>New from the clip&amp;board</source>
      <translation>Создать из &amp;буфера обмена</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>Вставить</translation>
    </message>
    <message>
      <source>Save &amp;work as…</source>
      <translation>Сохранить &amp;работу как…</translation>
    </message>
    <message>
      <source>Summarize a &amp;folder…</source>
      <translation>&amp;Конспекты для папки…</translation>
    </message>
  </context>
  <context>
    <name>FindBar</name>
    <message>
      <source>Close</source>
      <translation>Закрыть</translation>
    </message>
    <message>
      <source>Find in the text</source>
      <translation>Найти в тексте</translation>
    </message>
    <message>
      <source>Found: {count}</source>
      <translation>Найдено: {count}</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Далее</translation>
    </message>
    <message>
      <source>Not found</source>
      <translation>Не найдено</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>Назад</translation>
    </message>
    <message>
      <source>{number} of {count}</source>
      <translation>{number} из {count}</translation>
    </message>
  </context>
  <context>
    <name>FocusPanel</name>
    <message>
      <source>Clear the focus</source>
      <translation>Убрать акцент</translation>
    </message>
    <message>
      <source>Focus</source>
      <translation>Акцент</translation>
    </message>
    <message>
      <source>Focus words</source>
      <translation>Слова для акцента</translation>
    </message>
    <message>
      <source>words you care about</source>
      <translation>важные для вас слова</translation>
    </message>
  </context>
  <context>
    <name>FolderDialog</name>
    <message>
      <source>&amp;Format</source>
      <translation>&amp;Формат</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Отмена</translation>
    </message>
    <message>
      <source>Choose a folder for the summaries first.</source>
      <translation>Сначала выберите папку для конспектов.</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>Выбрать…</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Закрыть</translation>
    </message>
    <message>
      <source>Files in</source>
      <translation>Файлы из</translation>
    </message>
    <message>
      <source>Finished.</source>
      <translation>Готово.</translation>
    </message>
    <message>
      <source>Folder for the summaries</source>
      <translation>Папка для конспектов</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>Длина</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Метод</translation>
    </message>
    <message>
      <source>Note: {reason}</source>
      <translation>Примечание: {reason}</translation>
    </message>
    <message>
      <source>Open it by itself to enter the password.</source>
      <translation>Откройте его отдельно, чтобы ввести пароль.</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Ход работы</translation>
    </message>
    <message>
      <source>Save in</source>
      <translation>Сохранить в</translation>
    </message>
    <message>
      <source>Show the summaries</source>
      <translation>Показать конспекты</translation>
    </message>
    <message>
      <source>Skipped: {reason}</source>
      <translation>Пропущено: {reason}</translation>
    </message>
    <message>
      <source>Stopped.</source>
      <translation>Остановлено.</translation>
    </message>
    <message>
      <source>Summaries</source>
      <translation>Конспекты</translation>
    </message>
    <message>
      <source>Summarize</source>
      <translation>Составить</translation>
    </message>
    <message>
      <source>Summarize a folder</source>
      <translation>Конспекты для папки</translation>
    </message>
    <message>
      <source>Summarized: {done}. Skipped: {skipped}.</source>
      <translation>Обработано: {done}. Пропущено: {skipped}.</translation>
    </message>
    <message>
      <source>What was skipped, and why</source>
      <translation>Что пропущено и почему</translation>
    </message>
  </context>
  <context>
    <name>Help</name>
    <message>
      <source>A summary can leave out something that matters to you. Missing lists the sections, dates and amounts left out. Quality measures the summary, and Compare shows what each method would pick.</source>
      <translation>В конспект может не попасть то, что важно именно вам. На вкладке «Упущено» собраны не вошедшие разделы, даты и суммы. «Качество» оценивает конспект, а «Сравнение» показывает, что выбрал бы каждый метод.</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>Проверяйте</translation>
    </message>
    <message>
      <source>Copy the summary, or export it. For a PDF or a Word file, Export can make a copy with the highlights in it. Save work keeps your edits and marks. Your own file is never changed. Drop a folder to summarize all its files.</source>
      <translation>Скопируйте или экспортируйте конспект. Для файлов PDF и Word «Экспорт» может создать копию с подсветкой. «Сохранить работу» запоминает ваши правки и пометки. Исходный файл никогда не меняется. Перетащите папку, чтобы получить конспекты всех её файлов.</translation>
    </message>
    <message>
      <source>How to use Skimlight</source>
      <translation>Как пользоваться Skimlight</translation>
    </message>
    <message>
      <source>Open, drop or paste a document, and the sentences that matter are highlighted. Drag the slider for more or fewer. {next} goes to the next highlight. Dimmed text, such as references and page headers, is set aside.</source>
      <translation>Откройте, перетащите или вставьте документ, и главные предложения будут подсвечены. Двигайте ползунок, чтобы их стало больше или меньше. {next} — переход к следующей подсветке. Бледный текст, например список литературы и колонтитулы, не учитывается.</translation>
    </message>
    <message>
      <source>Read</source>
      <translation>Читайте</translation>
    </message>
    <message>
      <source>Right-click a sentence to keep or drop it, or press {keep} or {drop}. Click a key phrase under the summary, or type your own, to put its sentences first. Select some text and right-click it to summarize only that.</source>
      <translation>Чтобы оставить или убрать предложение, щёлкните его правой кнопкой либо нажмите {keep} или {drop}. Нажмите на ключевую фразу под конспектом или введите свою, и предложения с ней пойдут первыми. Выделите часть текста и щёлкните её правой кнопкой, чтобы получить конспект только этой части.</translation>
    </message>
    <message>
      <source>Steer</source>
      <translation>Направляйте</translation>
    </message>
    <message>
      <source>Take it away</source>
      <translation>Сохраняйте</translation>
    </message>
  </context>
  <context>
    <name>HelpCommands</name>
    <message>
      <source>&amp;About Skimlight</source>
      <translation>&amp;О программе Skimlight</translation>
    </message>
    <message>
      <source>&amp;How to use Skimlight</source>
      <translation>&amp;Как пользоваться Skimlight</translation>
    </message>
  </context>
  <context>
    <name>LengthControl</name>
    <message>
      <source>% of sentences</source>
      <translation>% предл.</translation>
    </message>
    <message>
      <source>% of words</source>
      <translation>% слов</translation>
    </message>
    <message>
      <source>Length as a number</source>
      <translation>Длина числом</translation>
    </message>
    <message>
      <source>Length of the summary</source>
      <translation>Длина конспекта</translation>
    </message>
    <message>
      <source>Unit of length</source>
      <translation>Единица длины</translation>
    </message>
    <message>
      <source>sentences</source>
      <translation>предл.</translation>
    </message>
    <message>
      <source>words</source>
      <translation>слов</translation>
    </message>
  </context>
  <context>
    <name>Menus</name>
    <message>
      <source>&amp;Appearance</source>
      <translation>&amp;Оформление</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;Правка</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;Файл</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Справка</translation>
    </message>
    <message>
      <source>&amp;Summary</source>
      <translation>&amp;Конспект</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Вид</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>Как в системе</translation>
    </message>
    <message>
      <source>Clear this list</source>
      <translation>Очистить список</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Тёмное</translation>
    </message>
    <message>
      <source>Detect automatically</source>
      <translation>Определять автоматически</translation>
    </message>
    <message>
      <source>Language of the &amp;menus</source>
      <translation>&amp;Язык интерфейса</translation>
    </message>
    <message>
      <source>Language of the &amp;text</source>
      <translation>&amp;Язык текста</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Светлое</translation>
    </message>
    <message>
      <source>Open &amp;recent</source>
      <translation>&amp;Недавние файлы</translation>
    </message>
    <message>
      <source>The language will change the next time you start Skimlight.</source>
      <translation>Язык сменится при следующем запуске Skimlight.</translation>
    </message>
  </context>
  <context>
    <name>MethodPicker</name>
    <message>
      <source>Method</source>
      <translation>Метод</translation>
    </message>
    <message>
      <source>{method}: English only</source>
      <translation>{method}: только английский</translation>
    </message>
  </context>
  <context>
    <name>MissingPanel</name>
    <message>
      <source>A limit on clause {name}</source>
      <translation>Оговорка к пункту {name}</translation>
    </message>
    <message>
      <source>Amounts</source>
      <translation>Суммы и числа</translation>
    </message>
    <message>
      <source>Dates</source>
      <translation>Даты</translation>
    </message>
    <message>
      <source>Every section, date, amount and key phrase is in the summary.</source>
      <translation>Все разделы, даты, суммы и ключевые фразы есть в конспекте.</translation>
    </message>
    <message>
      <source>Exceptions</source>
      <translation>Исключения</translation>
    </message>
    <message>
      <source>Key phrases</source>
      <translation>Ключевые фразы</translation>
    </message>
    <message>
      <source>Looking…</source>
      <translation>Поиск…</translation>
    </message>
    <message>
      <source>Sections with no highlight</source>
      <translation>Разделы без подсветки</translation>
    </message>
    <message>
      <source>These are in the text and not in the summary. Click one to add its sentence.</source>
      <translation>Это есть в тексте, но не в конспекте. Нажмите на строку, чтобы добавить её предложение.</translation>
    </message>
    <message>
      <source>What am I missing</source>
      <translation>Что упущено</translation>
    </message>
    <message>
      <source>What am I missing?</source>
      <translation>Что упущено?</translation>
    </message>
  </context>
  <context>
    <name>ModeBanner</name>
    <message>
      <source>Click each sentence that you would put in a summary, or press Space on it. ✓ correct, ✗ wrong, ? missed.</source>
      <translation>Отметьте щелчком или пробелом предложения, которые вы взяли бы в конспект. ✓ верно, ✗ лишнее, ? упущено.</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Готово</translation>
    </message>
    <message>
      <source>Only a part of the text is summarized.</source>
      <translation>Конспект составлен только по части текста.</translation>
    </message>
    <message>
      <source>Summarize everything</source>
      <translation>Конспект всего текста</translation>
    </message>
  </context>
  <context>
    <name>NoticeBanner</name>
    <message>
      <source>Dismiss</source>
      <translation>Скрыть</translation>
    </message>
  </context>
  <context>
    <name>Opener</name>
    <message>
      <source>Add documents</source>
      <translation>Добавить документы</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Открыть</translation>
    </message>
    <message>
      <source>Open it alone, then use File &gt; Add documents.</source>
      <translation>Откройте её отдельно, затем выберите «Файл» &gt; «Добавить документы».</translation>
    </message>
    <message>
      <source>Saved work cannot be opened together with other files.</source>
      <translation>Сохранённую работу нельзя открыть вместе с другими файлами.</translation>
    </message>
    <message>
      <source>Summarize a folder</source>
      <translation>Конспекты для папки</translation>
    </message>
  </context>
  <context>
    <name>Originals</name>
    <message>
      <source>Find the original…</source>
      <translation>Найти оригинал…</translation>
    </message>
    <message>
      <source>Where is {name}?</source>
      <translation>Где файл «{name}»?</translation>
    </message>
  </context>
  <context>
    <name>OutlinePanel</name>
    <message>
      <source>Outline</source>
      <translation>Оглавление</translation>
    </message>
    <message>
      <source>Summarize only this section</source>
      <translation>Конспект только этого раздела</translation>
    </message>
  </context>
  <context>
    <name>PageView</name>
    <message>
      <source>Pages</source>
      <translation>Страницы</translation>
    </message>
  </context>
  <context>
    <name>Paster</name>
    <message>
      <source>Copy some text in another program, then paste it here.</source>
      <translation>Скопируйте текст в другой программе и вставьте его сюда.</translation>
    </message>
    <message>
      <source>There is no text to paste.</source>
      <translation>В буфере обмена нет текста.</translation>
    </message>
  </context>
  <context>
    <name>QualityPanel</name>
    <message>
      <source>Against a written summary</source>
      <translation>Сравнение с эталоном</translation>
    </message>
    <message>
      <source>Against your own picks</source>
      <translation>Сравнение с вашим выбором</translation>
    </message>
    <message>
      <source>Clear my picks</source>
      <translation>Сбросить выбор</translation>
    </message>
    <message>
      <source>Forget mine ({count})</source>
      <translation>Сбросить мои ({count})</translation>
    </message>
    <message>
      <source>Load keywords…</source>
      <translation>Ключевые слова…</translation>
    </message>
    <message>
      <source>Open a summary…</source>
      <translation>Открыть эталон…</translation>
    </message>
    <message>
      <source>Paste a summary that a person wrote</source>
      <translation>Вставьте конспект, написанный человеком</translation>
    </message>
    <message>
      <source>Pick sentences</source>
      <translation>Выбрать предложения</translation>
    </message>
    <message>
      <source>Quality</source>
      <translation>Качество</translation>
    </message>
    <message>
      <source>Reference summary</source>
      <translation>Эталонный конспект</translation>
    </message>
    <message>
      <source>Words covered at each length</source>
      <translation>Охват слов при разной длине</translation>
    </message>
    <message>
      <source>✓ correct: {correct} · ✗ wrong: {wrong} · ? missed: {missed}</source>
      <translation>✓ верно: {correct} · ✗ лишних: {wrong} · ? упущено: {missed}</translation>
    </message>
  </context>
  <context>
    <name>Reader</name>
    <message>
      <source>Files that could not be opened: {count}</source>
      <translation>Не удалось открыть файлов: {count}</translation>
    </message>
  </context>
  <context>
    <name>Recovery</name>
    <message>
      <source>Discard</source>
      <translation>Удалить</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>Не сейчас</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>Восстановить</translation>
    </message>
    <message>
      <source>Skimlight closed unexpectedly with unsaved work. Do you want it back?</source>
      <translation>Работа Skimlight прервалась, и изменения не были сохранены. Восстановить их?</translation>
    </message>
    <message>
      <source>The copy that guards your work against a crash is not working.</source>
      <translation>Не удаётся сохранить резервную копию работы на случай сбоя.</translation>
    </message>
  </context>
  <context>
    <name>Saver</name>
    <message>
      <source>Cancel</source>
      <translation>Отмена</translation>
    </message>
    <message>
      <source>Don't save</source>
      <translation>Не сохранять</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Сохранить</translation>
    </message>
    <message>
      <source>Save your work</source>
      <translation>Сохранить работу</translation>
    </message>
    <message>
      <source>Save your work first? Your edits and marks are not saved anywhere else.</source>
      <translation>Сначала сохранить работу? Ваши правки и пометки больше нигде не сохранены.</translation>
    </message>
    <message>
      <source>Saved {name}.</source>
      <translation>Сохранено: {name}.</translation>
    </message>
    <message>
      <source>Skimlight work</source>
      <translation>Работа Skimlight</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>Без названия</translation>
    </message>
  </context>
  <context>
    <name>ScoresPanel</name>
    <message>
      <source>Rank</source>
      <translation>Место</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Балл</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Баллы</translation>
    </message>
    <message>
      <source>Sentence</source>
      <translation>Предложение</translation>
    </message>
  </context>
  <context>
    <name>ScrollMarks</name>
    <message>
      <source>Where the highlights are</source>
      <translation>Где в тексте подсветка</translation>
    </message>
  </context>
  <context>
    <name>Sheet</name>
    <message>
      <source>Close</source>
      <translation>Закрыть</translation>
    </message>
  </context>
  <context>
    <name>SidePanels</name>
    <message>
      <source>Results</source>
      <translation>Результаты</translation>
    </message>
  </context>
  <context>
    <name>StandardsOpener</name>
    <message>
      <source>Open a list of keywords</source>
      <translation>Открыть список ключевых слов</translation>
    </message>
    <message>
      <source>Open a summary that a person wrote</source>
      <translation>Открыть конспект, написанный человеком</translation>
    </message>
  </context>
  <context>
    <name>State</name>
    <message>
      <source>Start again</source>
      <translation>Начать заново</translation>
    </message>
    <message>
      <source>Summarizing was stopped.</source>
      <translation>Составление конспекта остановлено.</translation>
    </message>
    <message>
      <source>“{method}” is used instead.</source>
      <translation>Вместо него выбран метод «{method}».</translation>
    </message>
  </context>
  <context>
    <name>StatusBar</name>
    <message>
      <source>Cancel</source>
      <translation>Отмена</translation>
    </message>
    <message>
      <source>Everything included</source>
      <translation>Учтено всё</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Ход работы</translation>
    </message>
    <message>
      <source>References, page headers, tables and the like are dimmed and never picked. Click to include them all.</source>
      <translation>Список литературы, колонтитулы, таблицы и тому подобное показаны бледным и в конспект не попадают. Нажмите, чтобы учесть и их.</translation>
    </message>
    <message>
      <source>Stop the work in progress</source>
      <translation>Остановить текущую работу</translation>
    </message>
    <message>
      <source>The text's language. Click to change it.</source>
      <translation>Язык текста. Нажмите, чтобы изменить.</translation>
    </message>
    <message>
      <source>{count} set aside</source>
      <translation>Не учтено: {count}</translation>
    </message>
    <message>
      <source>{part} min instead of {all}</source>
      <translation>{part} мин вместо {all}</translation>
    </message>
    <message>
      <source>{part} of {all} sentences</source>
      <translation>Предложений: {part} из {all}</translation>
    </message>
    <message>
      <source>{part} of {all} words</source>
      <translation>слов: {part} из {all}</translation>
    </message>
  </context>
  <context>
    <name>SummaryCommands</name>
    <message>
      <source>&amp;Drop this sentence</source>
      <translation>&amp;Убрать это предложение</translation>
    </message>
    <message>
      <source>&amp;Forget what I kept and dropped</source>
      <translation>&amp;Сбросить мои пометки</translation>
    </message>
    <message>
      <source>&amp;Include what is set aside</source>
      <translation>&amp;Включить неучтённое</translation>
    </message>
    <message>
      <source>&amp;Keep this sentence</source>
      <translation>Ос&amp;тавить это предложение</translation>
    </message>
    <message>
      <source>&amp;Longer</source>
      <translation>&amp;Длиннее</translation>
    </message>
    <message>
      <source>Drop</source>
      <translation>Убрать</translation>
    </message>
    <message>
      <source>Judge by a &amp;written summary…</source>
      <translation>Оценить по &amp;эталону…</translation>
    </message>
    <message>
      <source>Judge by my own &amp;picks</source>
      <translation>Оценить по &amp;моему выбору</translation>
    </message>
    <message>
      <source>Keep</source>
      <translation>Оставить</translation>
    </message>
    <message>
      <source>Load a list of keyw&amp;ords…</source>
      <translation>&amp;Загрузить ключевые слова…</translation>
    </message>
    <message>
      <source>S&amp;horter</source>
      <translation>&amp;Короче</translation>
    </message>
    <message>
      <source>Summarize &amp;everything</source>
      <translation>Конспект все&amp;го текста</translation>
    </message>
    <message>
      <source>Summarize only the &amp;selection</source>
      <translation>Конспект только выд&amp;еленного</translation>
    </message>
    <message>
      <source>Summarize only this sectio&amp;n</source>
      <translation>Конспект только этого &amp;раздела</translation>
    </message>
    <message>
      <source>Treat English s&amp;ynonyms as one word</source>
      <translation>Считать &amp;английские синонимы одним словом</translation>
    </message>
  </context>
  <context>
    <name>SummaryPanel</name>
    <message>
      <source>Summary</source>
      <translation>Конспект</translation>
    </message>
    <message>
      <source>The summary will appear here.</source>
      <translation>Здесь появится конспект.</translation>
    </message>
  </context>
  <context>
    <name>Toolbar</name>
    <message>
      <source>Length</source>
      <translation>Длина</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Метод</translation>
    </message>
  </context>
  <context>
    <name>ViewCommands</name>
    <message>
      <source>&amp;Fade the rest</source>
      <translation>Приглуши&amp;ть прочее</translation>
    </message>
    <message>
      <source>&amp;Highlight</source>
      <translation>&amp;Подсветка</translation>
    </message>
    <message>
      <source>&amp;Next highlight</source>
      <translation>К с&amp;ледующей подсветке</translation>
    </message>
    <message>
      <source>&amp;Outline</source>
      <translation>О&amp;главление</translation>
    </message>
    <message>
      <source>&amp;Pages</source>
      <translation>&amp;Страницы</translation>
    </message>
    <message>
      <source>&amp;Why this sentence?</source>
      <translation>По&amp;чему так?</translation>
    </message>
    <message>
      <source>Bullets</source>
      <translation>Список</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Сравнение</translation>
    </message>
    <message>
      <source>Missing</source>
      <translation>Упущено</translation>
    </message>
    <message>
      <source>Next part of the win&amp;dow</source>
      <translation>Следую&amp;щая часть окна</translation>
    </message>
    <message>
      <source>Norma&amp;l size</source>
      <translation>О&amp;бычный размер</translation>
    </message>
    <message>
      <source>P&amp;revious highlight</source>
      <translation>К п&amp;редыдущей подсветке</translation>
    </message>
    <message>
      <source>Paragraphs</source>
      <translation>Абзацы</translation>
    </message>
    <message>
      <source>Quality</source>
      <translation>Качество</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Баллы</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Конспект</translation>
    </message>
    <message>
      <source>Zoom &amp;in</source>
      <translation>&amp;Крупнее</translation>
    </message>
    <message>
      <source>Zoom o&amp;ut</source>
      <translation>&amp;Мельче</translation>
    </message>
  </context>
  <context>
    <name>Welcome</name>
    <message>
      <source>Drop a PDF, a Word document, a saved page or a whole folder here.</source>
      <translation>Перетащите сюда PDF, документ Word, сохранённую страницу или целую папку.</translation>
    </message>
    <message>
      <source>Nothing you open ever leaves this computer.</source>
      <translation>Всё, что вы открываете, остаётся на этом компьютере.</translation>
    </message>
    <message>
      <source>Open a file…</source>
      <translation>Открыть файл…</translation>
    </message>
    <message>
      <source>Or try a sample:</source>
      <translation>Или откройте пример:</translation>
    </message>
    <message>
      <source>Paste text</source>
      <translation>Вставить текст</translation>
    </message>
    <message>
      <source>See the sentences that matter</source>
      <translation>Главное в тексте видно сразу</translation>
    </message>
    <message>
      <source>Start typing</source>
      <translation>Ввести текст</translation>
    </message>
  </context>
  <context>
    <name>WhyPanel</name>
    <message>
      <source>Click a sentence in the text.</source>
      <translation>Нажмите на предложение в тексте.</translation>
    </message>
    <message>
      <source>In the summary.</source>
      <translation>В конспекте.</translation>
    </message>
    <message>
      <source>Left out.</source>
      <translation>Не вошло.</translation>
    </message>
    <message>
      <source>Ranks {rank} of {count}.</source>
      <translation>Место: {rank} из {count}.</translation>
    </message>
  </context>
  <context>
    <name>dialogs</name>
    <message>
      <source>All documents</source>
      <translation>Все документы</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Все файлы</translation>
    </message>
    <message>
      <source>Skimlight work</source>
      <translation>Работа Skimlight</translation>
    </message>
  </context>
  <context>
    <name>engine</name>
    <message>
      <source>(p. {page})</source>
      <translation>(с. {page})</translation>
    </message>
    <message>
      <source>A file of that name is in the way. Choose a folder.</source>
      <translation>Это имя уже занято файлом. Выберите папку.</translation>
    </message>
    <message>
      <source>Attachments are not read: {names}</source>
      <translation>Вложения не читаются: {names}</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Автоматический</translation>
    </message>
    <message>
      <source>Best linked sentences (PageRank)</source>
      <translation>Лучшие связи (PageRank)</translation>
    </message>
    <message>
      <source>Check that its disk is connected, or copy it to this computer.</source>
      <translation>Проверьте, подключён ли диск, или скопируйте файл на этот компьютер.</translation>
    </message>
    <message>
      <source>Check that you may open this folder.</source>
      <translation>Проверьте, есть ли у вас доступ к этой папке.</translation>
    </message>
    <message>
      <source>Check the keyboard's language and Caps Lock, and try again.</source>
      <translation>Проверьте раскладку клавиатуры и Caps Lock и попробуйте снова.</translation>
    </message>
    <message>
      <source>Check the name, and that the file has not been moved or deleted.</source>
      <translation>Проверьте имя и убедитесь, что файл не перемещён и не удалён.</translation>
    </message>
    <message>
      <source>Choose a folder with documents in it. Earlier summaries do not count.</source>
      <translation>Выберите папку с документами. Готовые конспекты не в счёт.</translation>
    </message>
    <message>
      <source>Choose another name.</source>
      <translation>Выберите другое имя.</translation>
    </message>
    <message>
      <source>Choose one of the files inside it.</source>
      <translation>Выберите один из файлов в ней.</translation>
    </message>
    <message>
      <source>Close it in any other program, or ask its owner for permission.</source>
      <translation>Закройте файл в других программах или попросите доступ у владельца.</translation>
    </message>
    <message>
      <source>Closest to the whole (KL-Sum)</source>
      <translation>Ближе всего к целому (KL-Sum)</translation>
    </message>
    <message>
      <source>Clusters of key words (Luhn)</source>
      <translation>Скопления ключевых слов (Лун)</translation>
    </message>
    <message>
      <source>Copy its text from the program that shows it, and paste that here.</source>
      <translation>Скопируйте текст из программы, которая его показывает, и вставьте сюда.</translation>
    </message>
    <message>
      <source>Cues, headings and position (Edmundson)</source>
      <translation>Маркеры и заголовки (Эдмундсон)</translation>
    </message>
    <message>
      <source>Damaged pages of {name} were not read: {pages}.</source>
      <translation>В файле «{name}» не прочитаны повреждённые страницы: {pages}.</translation>
    </message>
    <message>
      <source>Dated facts first (Semantic)</source>
      <translation>Факты с датами (семантический)</translation>
    </message>
    <message>
      <source>Dates and figures kept</source>
      <translation>Даты и числа</translation>
    </message>
    <message>
      <source>Direction</source>
      <translation>Что лучше</translation>
    </message>
    <message>
      <source>Divergence (Jensen-Shannon)</source>
      <translation>Расхождение (Йенсен — Шеннон)</translation>
    </message>
    <message>
      <source>Divergence (Kullback-Leibler)</source>
      <translation>Расхождение (Кульбак — Лейблер)</translation>
    </message>
    <message>
      <source>Documents inserted in this one and not read: {count}</source>
      <translation>Не прочитано вложенных документов: {count}</translation>
    </message>
    <message>
      <source>Dutch</source>
      <translation>Нидерландский</translation>
    </message>
    <message>
      <source>EPUB book</source>
      <translation>Книга EPUB</translation>
    </message>
    <message>
      <source>Email message</source>
      <translation>Электронное письмо</translation>
    </message>
    <message>
      <source>Emphasis (term significance)</source>
      <translation>Значимость слов</translation>
    </message>
    <message>
      <source>English</source>
      <translation>Английский</translation>
    </message>
    <message>
      <source>Enter its password to open it.</source>
      <translation>Введите пароль, чтобы открыть его.</translation>
    </message>
    <message>
      <source>Export the highlighted text as a web page or a Word document instead.</source>
      <translation>Экспортируйте текст с подсветкой как веб-страницу или документ Word.</translation>
    </message>
    <message>
      <source>F-score</source>
      <translation>F-мера</translation>
    </message>
    <message>
      <source>Find the earlier version, or open this one and summarize it afresh.</source>
      <translation>Найдите прежнюю версию или откройте эту и составьте конспект заново.</translation>
    </message>
    <message>
      <source>Finding the paragraphs…</source>
      <translation>Поиск абзацев…</translation>
    </message>
    <message>
      <source>Finding the sentences…</source>
      <translation>Поиск предложений…</translation>
    </message>
    <message>
      <source>Finding the words…</source>
      <translation>Поиск слов…</translation>
    </message>
    <message>
      <source>Following the links between sentences…</source>
      <translation>Анализ связей между предложениями…</translation>
    </message>
    <message>
      <source>For English essays and stories that vary their words and have no useful layout.</source>
      <translation>Для английских эссе и рассказов с разнообразной лексикой и без чёткой структуры.</translation>
    </message>
    <message>
      <source>For a broad summary in short sentences, of one text or of several.</source>
      <translation>Для широкого обзора одного или нескольких текстов в коротких предложениях.</translation>
    </message>
    <message>
      <source>For a longer summary that gives each subject the share it has in the text.</source>
      <translation>Для длинного конспекта, где у каждой темы та же доля, что и в тексте.</translation>
    </message>
    <message>
      <source>For any text: picks what a person's summary would most likely hold.</source>
      <translation>Для любого текста: выбирает то, что скорее всего взял бы в конспект человек.</translation>
    </message>
    <message>
      <source>For articles and reports that keep coming back to their main points.</source>
      <translation>Для статей и отчётов, которые не раз возвращаются к главным мыслям.</translation>
    </message>
    <message>
      <source>For articles with a title, when you want to see why each sentence was picked.</source>
      <translation>Для статей с названием, когда важно видеть, почему выбрано каждое предложение.</translation>
    </message>
    <message>
      <source>For histories, biographies and encyclopedia articles, where dates matter.</source>
      <translation>Для исторических очерков, биографий и статей энциклопедий, где важны даты.</translation>
    </message>
    <message>
      <source>For long texts that weave several themes together.</source>
      <translation>Для длинных текстов, где переплетается несколько мотивов.</translation>
    </message>
    <message>
      <source>For longer articles, to weigh the rules of thumb against the leading themes.</source>
      <translation>Для длинных статей: учитывает и правила нечёткой логики, и ведущие мотивы.</translation>
    </message>
    <message>
      <source>For news, which puts what matters first.</source>
      <translation>Для новостей, где главное стоит в начале.</translation>
    </message>
    <message>
      <source>For reports and transcripts, when long and full sentences are welcome.</source>
      <translation>Для отчётов и стенограмм, когда нужны длинные и полные предложения.</translation>
    </message>
    <message>
      <source>For several texts on one subject, to find what they have in common.</source>
      <translation>Для нескольких текстов на одну тему, чтобы найти в них общее.</translation>
    </message>
    <message>
      <source>For short sentences on the main subject, even if they overlap.</source>
      <translation>Для коротких предложений о главном, пусть и с повторами.</translation>
    </message>
    <message>
      <source>For technical texts, where an unusual phrase says more than a common one.</source>
      <translation>Для технических текстов, где редкая фраза говорит больше привычной.</translation>
    </message>
    <message>
      <source>For technical writing with a steady vocabulary.</source>
      <translation>Для технических текстов с устойчивой терминологией.</translation>
    </message>
    <message>
      <source>For texts on several subjects, so that none is left out.</source>
      <translation>Для текстов на несколько тем, чтобы ни одна не потерялась.</translation>
    </message>
    <message>
      <source>For texts that repeat their key names and formulas word for word.</source>
      <translation>Для текстов, где ключевые названия и формулировки повторяются дословно.</translation>
    </message>
    <message>
      <source>For well-ordered papers and reports with a title and headings.</source>
      <translation>Для чётко построенных статей и отчётов с названием и заголовками.</translation>
    </message>
    <message>
      <source>French</source>
      <translation>Французский</translation>
    </message>
    <message>
      <source>Frequent words (simple SumBasic)</source>
      <translation>Частые слова (простой SumBasic)</translation>
    </message>
    <message>
      <source>Frequent words, without repeats (SumBasic)</source>
      <translation>Частое без повторов (SumBasic)</translation>
    </message>
    <message>
      <source>German</source>
      <translation>Немецкий</translation>
    </message>
    <message>
      <source>Get a fresh copy, or open it in the program that made it and save it again.</source>
      <translation>Возьмите новую копию или откройте файл в программе, где он создан, и сохраните заново.</translation>
    </message>
    <message>
      <source>Give a two-letter code, such as {codes}.</source>
      <translation>Укажите код из двух букв, например: {codes}.</translation>
    </message>
    <message>
      <source>Higher is better.</source>
      <translation>Чем больше, тем лучше.</translation>
    </message>
    <message>
      <source>Highlighted copy of the original</source>
      <translation>Копия оригинала с подсветкой</translation>
    </message>
    <message>
      <source>Highlighted text as a Word document</source>
      <translation>Текст с подсветкой в Word</translation>
    </message>
    <message>
      <source>Highlighted text as a web page</source>
      <translation>Текст с подсветкой как веб-страница</translation>
    </message>
    <message>
      <source>Highlights that could not be placed in the original: {count} of {total}.</source>
      <translation>Не удалось подсветить в оригинале предложений: {count} из {total}.</translation>
    </message>
    <message>
      <source>How closely the summary's main topic matches the text's.</source>
      <translation>Насколько главная тема конспекта совпадает с главной темой текста.</translation>
    </message>
    <message>
      <source>How far the summary and the text give weight to the same words.</source>
      <translation>Насколько в конспекте и в тексте важны одни и те же слова.</translation>
    </message>
    <message>
      <source>How far the summary's use of words is from the text's; 0 is the same.</source>
      <translation>Насколько частоты слов в конспекте отличаются от частот в тексте; 0 — совпадают.</translation>
    </message>
    <message>
      <source>How much each sentence of the summary resembles the one most like it.</source>
      <translation>Насколько каждое предложение конспекта похоже на самое близкое к нему.</translation>
    </message>
    <message>
      <source>If it was downloaded or copied, fetch it again.</source>
      <translation>Если он был скачан или скопирован, получите его заново.</translation>
    </message>
    <message>
      <source>If its text is in pictures, save it as a PDF and open that.</source>
      <translation>Если текст на рисунках, сохраните файл как PDF и откройте его.</translation>
    </message>
    <message>
      <source>In the summary</source>
      <translation>В конспекте</translation>
    </message>
    <message>
      <source>Install Tesseract ({where}) and Skimlight will recognise it, or open a copy that has text.</source>
      <translation>Установите Tesseract ({where}), и Skimlight распознает его, или откройте копию с текстом.</translation>
    </message>
    <message>
      <source>It holds your focus words.</source>
      <translation>В нём есть слова вашего акцента.</translation>
    </message>
    <message>
      <source>It is a folder's name. Give the name of a file.</source>
      <translation>Это имя папки. Укажите имя файла.</translation>
    </message>
    <message>
      <source>It is a link to another folder: choose that as well.</source>
      <translation>Это ссылка на другую папку: выберите и её.</translation>
    </message>
    <message>
      <source>It is not a kind of file that Skimlight reads.</source>
      <translation>Skimlight не читает файлы этого типа.</translation>
    </message>
    <message>
      <source>It is not body text, so it is picked only if you keep it.</source>
      <translation>Это не основной текст: войдёт, только если вы его оставите.</translation>
    </message>
    <message>
      <source>It lies outside the part that is summarized.</source>
      <translation>Оно вне той части, по которой составлен конспект.</translation>
    </message>
    <message>
      <source>It repeats an earlier sentence.</source>
      <translation>Оно повторяет одно из предыдущих.</translation>
    </message>
    <message>
      <source>Italian</source>
      <translation>Итальянский</translation>
    </message>
    <message>
      <source>Its folder does not exist. Create the folder, or choose another.</source>
      <translation>Такой папки нет. Создайте её или выберите другую.</translation>
    </message>
    <message>
      <source>Its pages may be blank or only pictures. If it is a scan, try a sharper one.</source>
      <translation>Возможно, страницы пусты или на них только рисунки. Если это скан, возьмите более чёткий.</translation>
    </message>
    <message>
      <source>Kazakh</source>
      <translation>Казахский</translation>
    </message>
    <message>
      <source>Keyword density</source>
      <translation>Плотность ключевых слов</translation>
    </message>
    <message>
      <source>Keyword density of the text</source>
      <translation>Плотность во всём тексте</translation>
    </message>
    <message>
      <source>Length (compression)</source>
      <translation>Длина (сжатие)</translation>
    </message>
    <message>
      <source>Longest shared phrases (LCS)</source>
      <translation>Длинные общие фразы (LCS)</translation>
    </message>
    <message>
      <source>Looking for files…</source>
      <translation>Поиск файлов…</translation>
    </message>
    <message>
      <source>Lower is better.</source>
      <translation>Чем меньше, тем лучше.</translation>
    </message>
    <message>
      <source>Main topic</source>
      <translation>Главная тема</translation>
    </message>
    <message>
      <source>Markdown</source>
      <translation>Markdown</translation>
    </message>
    <message>
      <source>Meaning</source>
      <translation>Пояснение</translation>
    </message>
    <message>
      <source>Measure</source>
      <translation>Показатель</translation>
    </message>
    <message>
      <source>Measures</source>
      <translation>Показатели</translation>
    </message>
    <message>
      <source>Measuring the summary…</source>
      <translation>Оценка конспекта…</translation>
    </message>
    <message>
      <source>Most connected sentences (TextRank)</source>
      <translation>Самые связанные (TextRank)</translation>
    </message>
    <message>
      <source>Most typical sentences (LexRank)</source>
      <translation>Самые типичные (LexRank)</translation>
    </message>
    <message>
      <source>Neither way is better.</source>
      <translation>Больше или меньше — не значит лучше.</translation>
    </message>
    <message>
      <source>No sentence holds the focus words.</source>
      <translation>Слов акцента нет ни в одном предложении.</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>Номер</translation>
    </message>
    <message>
      <source>One from each theme (LSA)</source>
      <translation>По одному на мотив (LSA)</translation>
    </message>
    <message>
      <source>One from each topic (Groups)</source>
      <translation>По одному на тему (группы)</translation>
    </message>
    <message>
      <source>Only a PDF or a Word (DOCX) file can be copied with highlights in it.</source>
      <translation>Копию с подсветкой можно сделать только для PDF или Word (DOCX).</translation>
    </message>
    <message>
      <source>Only the seller's own app can read it. Open a copy that is free of DRM.</source>
      <translation>Прочитать его может только приложение продавца. Откройте копию без DRM.</translation>
    </message>
    <message>
      <source>Open a document instead, such as a PDF, a Word file or plain text.</source>
      <translation>Откройте документ: например, PDF, файл Word или обычный текст.</translation>
    </message>
    <message>
      <source>Open a file with some words in it, or paste the text.</source>
      <translation>Откройте файл, в котором есть слова, или вставьте текст.</translation>
    </message>
    <message>
      <source>Open another copy of it, or the original document.</source>
      <translation>Откройте другую его копию или исходный документ.</translation>
    </message>
    <message>
      <source>Open it in Adobe Reader, print it to a new PDF, and open that.</source>
      <translation>Откройте её в Adobe Reader, напечатайте в новый PDF и откройте его.</translation>
    </message>
    <message>
      <source>Open it in the program that made it, and save a copy as text, Word or PDF.</source>
      <translation>Откройте файл в программе, где он создан, и сохраните копию как текст, Word или PDF.</translation>
    </message>
    <message>
      <source>Open it in the program that made it, and save a copy without the lock.</source>
      <translation>Откройте файл в программе, где он создан, и сохраните копию без защиты.</translation>
    </message>
    <message>
      <source>Open, paste or type something with words in it.</source>
      <translation>Откройте, вставьте или введите текст.</translation>
    </message>
    <message>
      <source>OpenDocument text</source>
      <translation>Текст OpenDocument</translation>
    </message>
    <message>
      <source>Opening {name}…</source>
      <translation>Открытие: {name}…</translation>
    </message>
    <message>
      <source>Other ({code})</source>
      <translation>Другой ({code})</translation>
    </message>
    <message>
      <source>PDF</source>
      <translation>PDF</translation>
    </message>
    <message>
      <source>Page</source>
      <translation>Страница</translation>
    </message>
    <message>
      <source>Pages of {name} on which no words could be made out: {pages}.</source>
      <translation>Страницы файла «{name}», на которых не удалось разобрать слова: {pages}.</translation>
    </message>
    <message>
      <source>Pages of {name} recognised from their pictures, so a word may be wrong: {pages}.</source>
      <translation>Страницы файла «{name}», распознанные по изображению (возможны ошибки): {pages}.</translation>
    </message>
    <message>
      <source>Plain text</source>
      <translation>Обычный текст</translation>
    </message>
    <message>
      <source>Portuguese</source>
      <translation>Португальский</translation>
    </message>
    <message>
      <source>PowerPoint presentation</source>
      <translation>Презентация PowerPoint</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Точность</translation>
    </message>
    <message>
      <source>Precision and recall of sentences, in one figure.</source>
      <translation>Точность и полнота по предложениям, одним числом.</translation>
    </message>
    <message>
      <source>Precision and recall of word pairs, in one figure.</source>
      <translation>Точность и полнота по парам слов, одним числом.</translation>
    </message>
    <message>
      <source>Precision and recall of words in the same order, in one figure.</source>
      <translation>Точность и полнота по словам в том же порядке, одним числом.</translation>
    </message>
    <message>
      <source>Precision and recall of words, in one figure.</source>
      <translation>Точность и полнота по словам, одним числом.</translation>
    </message>
    <message>
      <source>Put it back at {path}.</source>
      <translation>Верните его на место: {path}.</translation>
    </message>
    <message>
      <source>ROUGE-1 F</source>
      <translation>ROUGE-1: F-мера</translation>
    </message>
    <message>
      <source>ROUGE-1 precision</source>
      <translation>ROUGE-1: точность</translation>
    </message>
    <message>
      <source>ROUGE-1 recall</source>
      <translation>ROUGE-1: полнота</translation>
    </message>
    <message>
      <source>ROUGE-2 F</source>
      <translation>ROUGE-2: F-мера</translation>
    </message>
    <message>
      <source>ROUGE-2 precision</source>
      <translation>ROUGE-2: точность</translation>
    </message>
    <message>
      <source>ROUGE-2 recall</source>
      <translation>ROUGE-2: полнота</translation>
    </message>
    <message>
      <source>ROUGE-L F</source>
      <translation>ROUGE-L: F-мера</translation>
    </message>
    <message>
      <source>ROUGE-L precision</source>
      <translation>ROUGE-L: точность</translation>
    </message>
    <message>
      <source>ROUGE-L recall</source>
      <translation>ROUGE-L: полнота</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>Место</translation>
    </message>
    <message>
      <source>Ranking the sentences…</source>
      <translation>Оценка предложений…</translation>
    </message>
    <message>
      <source>Reading {name}…</source>
      <translation>Чтение: {name}…</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Полнота</translation>
    </message>
    <message>
      <source>Recognising the scanned pages of {name}…</source>
      <translation>Распознавание страниц файла «{name}»…</translation>
    </message>
    <message>
      <source>Repetition</source>
      <translation>Повторы</translation>
    </message>
    <message>
      <source>Rich text</source>
      <translation>Текст RTF</translation>
    </message>
    <message>
      <source>Richest in meaning (Lesk)</source>
      <translation>Богатые смыслом (Леск)</translation>
    </message>
    <message>
      <source>Rules and themes (Fuzzy logic with LSA)</source>
      <translation>Правила и мотивы (с LSA)</translation>
    </message>
    <message>
      <source>Rules of thumb (Fuzzy logic)</source>
      <translation>Правила (нечёткая логика)</translation>
    </message>
    <message>
      <source>Russian</source>
      <translation>Русский</translation>
    </message>
    <message>
      <source>Save a copy without its pictures, or open it in parts.</source>
      <translation>Сохраните копию без рисунков или откройте файл по частям.</translation>
    </message>
    <message>
      <source>Save its text in a new file, or open it in parts.</source>
      <translation>Сохраните текст в новом файле или откройте его по частям.</translation>
    </message>
    <message>
      <source>Save the page from your browser, and open that file.</source>
      <translation>Сохраните страницу в браузере и откройте этот файл.</translation>
    </message>
    <message>
      <source>Saving {name}…</source>
      <translation>Сохранение: {name}…</translation>
    </message>
    <message>
      <source>Scanned pages of {name} were not read: {pages}. Install Tesseract ({where}) to read them.</source>
      <translation>В файле «{name}» не прочитаны отсканированные страницы: {pages}. Чтобы прочитать их, установите Tesseract ({where}).</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Балл</translation>
    </message>
    <message>
      <source>Scores as a spreadsheet (CSV)</source>
      <translation>Таблица баллов (CSV)</translation>
    </message>
    <message>
      <source>Sections missing from {name}: {count}</source>
      <translation>В книге «{name}» не хватает разделов: {count}</translation>
    </message>
    <message>
      <source>Sentence</source>
      <translation>Предложение</translation>
    </message>
    <message>
      <source>Shared rare phrases (BM25)</source>
      <translation>Общие редкие фразы (BM25)</translation>
    </message>
    <message>
      <source>Skimlight has no word lists for this language ({code}), so results are rougher.</source>
      <translation>У Skimlight нет словарей для этого языка ({code}), поэтому результат менее точен.</translation>
    </message>
    <message>
      <source>Skimlight is not allowed to read {name}.</source>
      <translation>У Skimlight нет прав на чтение «{name}».</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Источник</translation>
    </message>
    <message>
      <source>Source: {name}</source>
      <translation>Источник: {name}</translation>
    </message>
    <message>
      <source>Spanish</source>
      <translation>Испанский</translation>
    </message>
    <message>
      <source>Split it into parts, and summarize one at a time.</source>
      <translation>Разделите текст на части и обработайте их по одной.</translation>
    </message>
    <message>
      <source>Subtitles</source>
      <translation>Субтитры</translation>
    </message>
    <message>
      <source>Summarizing the files…</source>
      <translation>Составление конспектов…</translation>
    </message>
    <message>
      <source>Summary as Markdown</source>
      <translation>Конспект в Markdown</translation>
    </message>
    <message>
      <source>Summary as a Word document</source>
      <translation>Конспект в Word</translation>
    </message>
    <message>
      <source>Summary as a web page</source>
      <translation>Конспект как веб-страница</translation>
    </message>
    <message>
      <source>Summary as plain text</source>
      <translation>Конспект обычным текстом</translation>
    </message>
    <message>
      <source>Text and scores for programs (JSON)</source>
      <translation>Текст и баллы для программ (JSON)</translation>
    </message>
    <message>
      <source>Text {number}</source>
      <translation>Текст {number}</translation>
    </message>
    <message>
      <source>That part has no body text, so the whole is summarized.</source>
      <translation>В этой части нет основного текста, поэтому конспект составлен по всему документу.</translation>
    </message>
    <message>
      <source>That password does not open {name}.</source>
      <translation>Этот пароль не подходит к файлу «{name}».</translation>
    </message>
    <message>
      <source>The disk is full. Free some space, or choose another disk.</source>
      <translation>Диск заполнен. Освободите место или выберите другой диск.</translation>
    </message>
    <message>
      <source>The download or copy was probably cut short. Fetch it again.</source>
      <translation>Видимо, скачивание или копирование прервалось. Получите файл заново.</translation>
    </message>
    <message>
      <source>The end of {name} is missing, so some text may be too.</source>
      <translation>У файла «{name}» нет конца, поэтому часть текста могла пропасть.</translation>
    </message>
    <message>
      <source>The file or its folder is read-only, or another program has it open. Choose another place.</source>
      <translation>Файл или его папка доступны только для чтения либо файл открыт в другой программе. Выберите другое место.</translation>
    </message>
    <message>
      <source>The name is too long. Choose a shorter one.</source>
      <translation>Имя слишком длинное. Выберите покороче.</translation>
    </message>
    <message>
      <source>The next sentence needs it to make sense.</source>
      <translation>Без него непонятно следующее предложение.</translation>
    </message>
    <message>
      <source>The opening (Lead)</source>
      <translation>Начало текста (лид)</translation>
    </message>
    <message>
      <source>The original, {name}, has been moved or cannot be read.</source>
      <translation>Оригинал «{name}» перемещён или не читается.</translation>
    </message>
    <message>
      <source>The pasted text</source>
      <translation>Вставленный текст</translation>
    </message>
    <message>
      <source>The same distance on a scale that ends at 0.69.</source>
      <translation>То же расхождение по шкале до 0,69.</translation>
    </message>
    <message>
      <source>The same share in the whole text, which a good summary exceeds.</source>
      <translation>Та же доля во всём тексте; у хорошего конспекта она выше.</translation>
    </message>
    <message>
      <source>The share of the reference's word pairs that the summary has too.</source>
      <translation>Доля пар слов эталона, которые есть и в конспекте.</translation>
    </message>
    <message>
      <source>The share of the reference's words that the summary has in the same order.</source>
      <translation>Доля слов эталона, которые идут в конспекте в том же порядке.</translation>
    </message>
    <message>
      <source>The share of the reference's words that the summary has too.</source>
      <translation>Доля слов эталона, которые есть и в конспекте.</translation>
    </message>
    <message>
      <source>The share of the summary's sentences that you picked too.</source>
      <translation>Доля предложений конспекта, которые выбрали и вы.</translation>
    </message>
    <message>
      <source>The share of the summary's word pairs that the reference has too.</source>
      <translation>Доля пар слов конспекта, которые есть и в эталоне.</translation>
    </message>
    <message>
      <source>The share of the summary's words and phrases that are keywords.</source>
      <translation>Доля ключевых среди слов и фраз конспекта.</translation>
    </message>
    <message>
      <source>The share of the summary's words that the reference has in the same order.</source>
      <translation>Доля слов конспекта, которые идут в эталоне в том же порядке.</translation>
    </message>
    <message>
      <source>The share of the summary's words that the reference has too.</source>
      <translation>Доля слов конспекта, которые есть и в эталоне.</translation>
    </message>
    <message>
      <source>The share of the text's dates and figures that are kept; 0 if it has none.</source>
      <translation>Доля дат и чисел текста, вошедших в конспект; 0, если их в тексте нет.</translation>
    </message>
    <message>
      <source>The share of the text's different words that the summary uses.</source>
      <translation>Доля разных слов текста, которые есть в конспекте.</translation>
    </message>
    <message>
      <source>The share of the text's topics that have a sentence in the summary.</source>
      <translation>Доля тем текста, представленных в конспекте хотя бы одним предложением.</translation>
    </message>
    <message>
      <source>The share of your sentences that are in the summary.</source>
      <translation>Доля выбранных вами предложений, которые есть в конспекте.</translation>
    </message>
    <message>
      <source>The summary's words as a share of the text's.</source>
      <translation>Число слов конспекта как доля от числа слов текста.</translation>
    </message>
    <message>
      <source>The system says: {reason}.</source>
      <translation>Сообщение системы: {reason}.</translation>
    </message>
    <message>
      <source>The text</source>
      <translation>Текст</translation>
    </message>
    <message>
      <source>The text has little or no punctuation, so it was cut into stretches of a few lines.</source>
      <translation>В тексте почти нет знаков препинания, поэтому он разбит на отрывки по несколько строк.</translation>
    </message>
    <message>
      <source>The text is too short to shorten.</source>
      <translation>Текст слишком короткий, чтобы его сокращать.</translation>
    </message>
    <message>
      <source>The text of these documents together</source>
      <translation>Эти документы вместе</translation>
    </message>
    <message>
      <source>The work on it stopped abruptly. It may be damaged, or too large.</source>
      <translation>Обработка внезапно прервалась. Возможно, файл повреждён или слишком велик.</translation>
    </message>
    <message>
      <source>There is no text to summarize.</source>
      <translation>Нет текста для конспекта.</translation>
    </message>
    <message>
      <source>There is not enough memory. Close other programs, or split the file.</source>
      <translation>Не хватает памяти. Закройте другие программы или разделите файл.</translation>
    </message>
    <message>
      <source>There is nothing there to summarize.</source>
      <translation>Там нет документов для конспекта.</translation>
    </message>
    <message>
      <source>This is a fault in Skimlight ({detail}).</source>
      <translation>Это ошибка в Skimlight ({detail}).</translation>
    </message>
    <message>
      <source>This method could not tell the sentences apart: all score the same.</source>
      <translation>Этот метод не различил предложения: у всех одинаковый балл.</translation>
    </message>
    <message>
      <source>This text's language is {language}: choose another method.</source>
      <translation>Язык этого текста: {language}. Выберите другой метод.</translation>
    </message>
    <message>
      <source>Topics covered (retention)</source>
      <translation>Охват тем</translation>
    </message>
    <message>
      <source>Update Skimlight to open it.</source>
      <translation>Обновите Skimlight, чтобы открыть его.</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Значение</translation>
    </message>
    <message>
      <source>Web page</source>
      <translation>Веб-страница</translation>
    </message>
    <message>
      <source>Word 97–2003 document</source>
      <translation>Документ Word 97–2003</translation>
    </message>
    <message>
      <source>Word document</source>
      <translation>Документ Word</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>Слов</translation>
    </message>
    <message>
      <source>Words covered</source>
      <translation>Охват слов</translation>
    </message>
    <message>
      <source>Working…</source>
      <translation>Обработка…</translation>
    </message>
    <message>
      <source>Writing…</source>
      <translation>Запись…</translation>
    </message>
    <message>
      <source>You chose to drop it.</source>
      <translation>Вы решили его убрать.</translation>
    </message>
    <message>
      <source>You chose to keep it.</source>
      <translation>Вы решили его оставить.</translation>
    </message>
    <message>
      <source>a Kindle book</source>
      <translation>книга Kindle</translation>
    </message>
    <message>
      <source>a PowerPoint 97–2003 presentation</source>
      <translation>презентация PowerPoint 97–2003</translation>
    </message>
    <message>
      <source>a document from Word 95 or earlier</source>
      <translation>документ Word 95 или более ранней версии</translation>
    </message>
    <message>
      <source>a document in XML</source>
      <translation>документ XML</translation>
    </message>
    <message>
      <source>a message in Outlook's own format</source>
      <translation>письмо в формате Outlook</translation>
    </message>
    <message>
      <source>a picture</source>
      <translation>изображение</translation>
    </message>
    <message>
      <source>a program</source>
      <translation>программа</translation>
    </message>
    <message>
      <source>a recording</source>
      <translation>аудио- или видеозапись</translation>
    </message>
    <message>
      <source>a spreadsheet</source>
      <translation>электронная таблица</translation>
    </message>
    <message>
      <source>adds to the better sentences</source>
      <translation>дополняет лучшие предложения</translation>
    </message>
    <message>
      <source>an OpenDocument presentation</source>
      <translation>презентация OpenDocument</translation>
    </message>
    <message>
      <source>an archive of other files</source>
      <translation>архив с другими файлами</translation>
    </message>
    <message>
      <source>belongs to the acknowledgments</source>
      <translation>относится к благодарностям</translation>
    </message>
    <message>
      <source>belongs to the author's own summary</source>
      <translation>входит в авторскую аннотацию</translation>
    </message>
    <message>
      <source>brings words that the summary is short of</source>
      <translation>даёт недостающие конспекту слова</translation>
    </message>
    <message>
      <source>carries the leading themes</source>
      <translation>несёт ведущие мотивы</translation>
    </message>
    <message>
      <source>comes early</source>
      <translation>стоит ближе к началу</translation>
    </message>
    <message>
      <source>comes early in a short text</source>
      <translation>стоит в начале короткого текста</translation>
    </message>
    <message>
      <source>comes early in its paragraph</source>
      <translation>стоит ближе к началу абзаца</translation>
    </message>
    <message>
      <source>does well by the rules of thumb</source>
      <translation>высоко оценено по правилам</translation>
    </message>
    <message>
      <source>echoes the title</source>
      <translation>перекликается с названием</translation>
    </message>
    <message>
      <source>gives a financial figure</source>
      <translation>приводит финансовый показатель</translation>
    </message>
    <message>
      <source>has distinctive words</source>
      <translation>содержит характерные слова</translation>
    </message>
    <message>
      <source>has figures</source>
      <translation>содержит числа</translation>
    </message>
    <message>
      <source>has key words close together</source>
      <translation>ключевые слова стоят рядом</translation>
    </message>
    <message>
      <source>has phrases that recur</source>
      <translation>содержит повторяющиеся фразы</translation>
    </message>
    <message>
      <source>has the key words</source>
      <translation>содержит ключевые слова</translation>
    </message>
    <message>
      <source>has the ten commonest words</source>
      <translation>есть слова из десяти самых частых</translation>
    </message>
    <message>
      <source>has words of the title</source>
      <translation>содержит слова из названия</translation>
    </message>
    <message>
      <source>has words of the title and headings</source>
      <translation>есть слова из названия и заголовков</translation>
    </message>
    <message>
      <source>has words such as “important”, and few such as “perhaps”</source>
      <translation>слова вроде «важно», а не «возможно»</translation>
    </message>
    <message>
      <source>has words whose dictionary definitions echo the text</source>
      <translation>толкования его слов близки тексту</translation>
    </message>
    <message>
      <source>holds a date</source>
      <translation>содержит дату</translation>
    </message>
    <message>
      <source>holds figures</source>
      <translation>содержит числа</translation>
    </message>
    <message>
      <source>holds key phrases</source>
      <translation>содержит ключевые фразы</translation>
    </message>
    <message>
      <source>holds names</source>
      <translation>содержит имена и названия</translation>
    </message>
    <message>
      <source>holds words that a summary needs</source>
      <translation>содержит нужные конспекту слова</translation>
    </message>
    <message>
      <source>introduces the main topic</source>
      <translation>вводит главную тему</translation>
    </message>
    <message>
      <source>is about liability</source>
      <translation>говорит об ответственности</translation>
    </message>
    <message>
      <source>is about payment</source>
      <translation>говорит об оплате</translation>
    </message>
    <message>
      <source>is among the best of a group of like sentences</source>
      <translation>одно из лучших в группе похожих</translation>
    </message>
    <message>
      <source>is long</source>
      <translation>длинное</translation>
    </message>
    <message>
      <source>is not a full statement</source>
      <translation>не выражает законченной мысли</translation>
    </message>
    <message>
      <source>is very short, very long or off the subject</source>
      <translation>очень короткое, длинное или не по теме</translation>
    </message>
    <message>
      <source>is well placed in the text</source>
      <translation>стоит на видном месте в тексте</translation>
    </message>
    <message>
      <source>is worded like a main point</source>
      <translation>звучит как главная мысль</translation>
    </message>
    <message>
      <source>mostly refers to other clauses</source>
      <translation>в основном ссылается на другие пункты</translation>
    </message>
    <message>
      <source>nearly repeats a better sentence</source>
      <translation>почти повторяет более удачное</translation>
    </message>
    <message>
      <source>only defines a term</source>
      <translation>лишь определяет термин</translation>
    </message>
    <message>
      <source>opens its paragraph</source>
      <translation>открывает абзац</translation>
    </message>
    <message>
      <source>opens its section</source>
      <translation>открывает раздел</translation>
    </message>
    <message>
      <source>opens or closes a paragraph or the text</source>
      <translation>в начале или конце абзаца, текста</translation>
    </message>
    <message>
      <source>repeats words of better sentences</source>
      <translation>повторяет слова лучших предложений</translation>
    </message>
    <message>
      <source>resembles sentences that many others resemble</source>
      <translation>похоже на типичные предложения</translation>
    </message>
    <message>
      <source>resembles the other sentences</source>
      <translation>похоже на другие предложения</translation>
    </message>
    <message>
      <source>rule: both common and distinctive words, so important</source>
      <translation>частые и характерные слова → важное</translation>
    </message>
    <message>
      <source>rule: few key words, so unimportant</source>
      <translation>мало ключевых слов → неважное</translation>
    </message>
    <message>
      <source>rule: figures about the main subject, so important</source>
      <translation>числа по главной теме → важное</translation>
    </message>
    <message>
      <source>rule: high in everything, so important</source>
      <translation>сильно во всём → важное</translation>
    </message>
    <message>
      <source>rule: long and with key words, so important</source>
      <translation>длинное, с ключевыми словами → важное</translation>
    </message>
    <message>
      <source>rule: many key words, so important</source>
      <translation>много ключевых слов → важное</translation>
    </message>
    <message>
      <source>rule: much like the rest, so important</source>
      <translation>очень похоже на другие → важное</translation>
    </message>
    <message>
      <source>rule: opens a paragraph with names and the main subject, so important</source>
      <translation>начало абзаца, имена, тема → важное</translation>
    </message>
    <message>
      <source>rule: opens a paragraph with words of the title, so important</source>
      <translation>начало абзаца, слова названия → важное</translation>
    </message>
    <message>
      <source>rule: some key words, so average</source>
      <translation>есть ключевые слова → среднее</translation>
    </message>
    <message>
      <source>rule: somewhat like the rest, so average</source>
      <translation>отчасти похоже на другие → среднее</translation>
    </message>
    <message>
      <source>rule: unlike the rest, so unimportant</source>
      <translation>не похоже на другие → неважное</translation>
    </message>
    <message>
      <source>shares a little with others, which only settles ties</source>
      <translation>слабое сходство (решает при равенстве)</translation>
    </message>
    <message>
      <source>shares much wording with other sentences</source>
      <translation>много общих слов с другими</translation>
    </message>
    <message>
      <source>shares words with sentences that are well connected themselves</source>
      <translation>общие слова с самыми связанными</translation>
    </message>
    <message>
      <source>stands for a further theme</source>
      <translation>отражает ещё один мотив</translation>
    </message>
    <message>
      <source>stands for the main theme</source>
      <translation>отражает главный мотив</translation>
    </message>
    <message>
      <source>stands in an important passage</source>
      <translation>стоит в важном фрагменте</translation>
    </message>
    <message>
      <source>states a duty</source>
      <translation>устанавливает обязанность</translation>
    </message>
    <message>
      <source>takes up room</source>
      <translation>занимает место</translation>
    </message>
    <message>
      <source>uses the text's frequent words</source>
      <translation>содержит частые слова текста</translation>
    </message>
    <message>
      <source>uses the text's main words</source>
      <translation>содержит главные слова текста</translation>
    </message>
    <message>
      <source>{name} could not be read: {reason}.</source>
      <translation>Не удалось прочитать «{name}»: {reason}.</translation>
    </message>
    <message>
      <source>{name} could not be summarized.</source>
      <translation>{name}: не удалось составить конспект.</translation>
    </message>
    <message>
      <source>{name} could not be written.</source>
      <translation>Не удалось записать «{name}».</translation>
    </message>
    <message>
      <source>{name} has no text in it.</source>
      <translation>{name}: текста нет.</translation>
    </message>
    <message>
      <source>{name} has no words that Skimlight can make out.</source>
      <translation>В файле «{name}» не удалось разобрать ни одного слова.</translation>
    </message>
    <message>
      <source>{name} has no words to read.</source>
      <translation>{name}: нет ни одного слова.</translation>
    </message>
    <message>
      <source>{name} has parts nested too deeply inside one another to be read.</source>
      <translation>Не удалось прочитать «{name}»: части слишком глубоко вложены друг в друга.</translation>
    </message>
    <message>
      <source>{name} is a folder, not a document.</source>
      <translation>«{name}» — папка, а не документ.</translation>
    </message>
    <message>
      <source>{name} is a kind of form that only Adobe's programs can show.</source>
      <translation>{name} — это форма, которую могут показать только программы Adobe.</translation>
    </message>
    <message>
      <source>{name} is a scan, or its text is scrambled, so it has no text to read.</source>
      <translation>Файл «{name}» — скан или его текст искажён, поэтому прочитать его нельзя.</translation>
    </message>
    <message>
      <source>{name} is a web address, and Skimlight never goes online.</source>
      <translation>{name} — веб-адрес, а Skimlight никогда не выходит в сеть.</translation>
    </message>
    <message>
      <source>{name} is damaged, or is not Skimlight's saved work.</source>
      <translation>Файл «{name}» повреждён или не является сохранённой работой Skimlight.</translation>
    </message>
    <message>
      <source>{name} is damaged, so it cannot be read.</source>
      <translation>Файл «{name}» повреждён, и прочитать его нельзя.</translation>
    </message>
    <message>
      <source>{name} is empty.</source>
      <translation>Файл «{name}» пуст.</translation>
    </message>
    <message>
      <source>{name} is encrypted or locked with a password.</source>
      <translation>Файл «{name}» зашифрован или защищён паролем.</translation>
    </message>
    <message>
      <source>{name} is incomplete: its end is missing.</source>
      <translation>Файл «{name}» неполон: в нём нет конца.</translation>
    </message>
    <message>
      <source>{name} is larger than {limit} MB, the most that Skimlight opens.</source>
      <translation>«{name}» больше {limit} МБ, а это предел для Skimlight.</translation>
    </message>
    <message>
      <source>{name} is locked by copy protection (DRM).</source>
      <translation>Файл «{name}» защищён от копирования (DRM).</translation>
    </message>
    <message>
      <source>{name} is locked.</source>
      <translation>Файл «{name}» защищён паролем.</translation>
    </message>
    <message>
      <source>{name} is not text, nor a document that Skimlight can read.</source>
      <translation>«{name}» — не текст и не документ, который Skimlight умеет читать.</translation>
    </message>
    <message>
      <source>{name} is not the same as the file that was summarized.</source>
      <translation>Файл «{name}» отличается от того, по которому составлен конспект.</translation>
    </message>
    <message>
      <source>{name} is one of the originals, so it was left alone.</source>
      <translation>Файл «{name}» — один из исходных, поэтому он не изменён.</translation>
    </message>
    <message>
      <source>{name} is too long: Skimlight reads up to 2 million words or 30 million characters.</source>
      <translation>{name}: слишком много текста. Skimlight читает до 2 миллионов слов или 30 миллионов знаков.</translation>
    </message>
    <message>
      <source>{name} is {kind}, which Skimlight cannot read.</source>
      <translation>«{name}» — это {kind}. Такие файлы Skimlight не читает.</translation>
    </message>
    <message>
      <source>{name} unpacks to more than Skimlight can hold in memory.</source>
      <translation>После распаковки «{name}» не поместится в памяти Skimlight.</translation>
    </message>
    <message>
      <source>{name} was not found.</source>
      <translation>Файл «{name}» не найден.</translation>
    </message>
    <message>
      <source>{name} was not opened.</source>
      <translation>Пропущено: {name}.</translation>
    </message>
    <message>
      <source>{name} was saved by a newer version of Skimlight.</source>
      <translation>Файл «{name}» сохранён в более новой версии Skimlight.</translation>
    </message>
    <message>
      <source>“{code}” is not a language code that Skimlight knows.</source>
      <translation>Skimlight не знает кода языка «{code}».</translation>
    </message>
    <message>
      <source>“{method}” needs an English dictionary, and so English text.</source>
      <translation>Метод «{method}» опирается на английский словарь, и ему нужен английский текст.</translation>
    </message>
  </context>
  <context>
    <name>measures</name>
    <message>
      <source>Higher is better.</source>
      <translation>Чем больше, тем лучше.</translation>
    </message>
    <message>
      <source>Lower is better.</source>
      <translation>Чем меньше, тем лучше.</translation>
    </message>
  </context>
  <context>
    <name>questions</name>
    <message>
      <source>Password</source>
      <translation>Пароль</translation>
    </message>
  </context>
</TS>
