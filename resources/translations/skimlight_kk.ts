<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="kk" sourcelanguage="en">
  <context>
    <name>About</name>
    <message>
      <source>About Skimlight</source>
      <translation>Skimlight туралы</translation>
    </message>
    <message>
      <source>Free software under the MIT licence. It never uses the network.</source>
      <translation>MIT лицензиясымен таратылатын еркін бағдарлама. Желіге ешқашан қосылмайды.</translation>
    </message>
    <message>
      <source>Licences of what Skimlight includes</source>
      <translation>Skimlight құрамдастарының лицензиялары</translation>
    </message>
  </context>
  <context>
    <name>Bars</name>
    <message>
      <source>Less true of it than of other sentences:</source>
      <translation>Басқа сөйлемдерден кем тұстары:</translation>
    </message>
    <message>
      <source>Reasons</source>
      <translation>Себептер</translation>
    </message>
  </context>
  <context>
    <name>Chips</name>
    <message>
      <source>Put sentences about “{words}” first</source>
      <translation>«{words}» туралы сөйлемдерді алға шығару</translation>
    </message>
  </context>
  <context>
    <name>ComparePanel</name>
    <message>
      <source>Compare</source>
      <translation>Салыстыру</translation>
    </message>
    <message>
      <source>Each strip shows where a method's picks fall, and ★ the best figure. The measures count words and cannot judge meaning. Click a method to switch to it.</source>
      <translation>Жолақ әдіс таңдаған сөйлемдердің орнын, ★ ең жақсы мәнді көрсетеді. Көрсеткіштер сөздерді санайды, мағынаны бағаламайды. Әдіске ауысу үшін оны басыңыз.</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Әдіс</translation>
    </message>
  </context>
  <context>
    <name>CoverageCurve</name>
    <message>
      <source>Words covered at each length</source>
      <translation>Әр көлемдегі сөз қамтылуы</translation>
    </message>
  </context>
  <context>
    <name>DocumentTabs</name>
    <message>
      <source>Close</source>
      <translation>Жабу</translation>
    </message>
    <message>
      <source>Open documents</source>
      <translation>Ашық құжаттар</translation>
    </message>
    <message>
      <source>Summarize together</source>
      <translation>Бірге түйіндеу</translation>
    </message>
  </context>
  <context>
    <name>EditCommands</name>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Көшіру</translation>
    </message>
    <message>
      <source>&amp;Find…</source>
      <translation>&amp;Іздеу…</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>Қ&amp;ою</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>Қа&amp;йталау</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Болдырмау</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>Қ&amp;иып алу</translation>
    </message>
    <message>
      <source>Find &amp;next</source>
      <translation>К&amp;елесісін табу</translation>
    </message>
    <message>
      <source>Find pre&amp;vious</source>
      <translation>&amp;Алдыңғысын табу</translation>
    </message>
    <message>
      <source>Select &amp;all</source>
      <translation>Ба&amp;рлығын таңдау</translation>
    </message>
  </context>
  <context>
    <name>Editor</name>
    <message>
      <source>Document</source>
      <translation>Құжат</translation>
    </message>
    <message>
      <source>Type or paste your text here.</source>
      <translation>Мәтінді осында теріңіз немесе қойыңыз.</translation>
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
      <translation>&amp;Түйінді басып шығару…</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Көшіру</translation>
    </message>
    <message>
      <source>Copy the su&amp;mmary</source>
      <translation>&amp;Түйінді көшіру</translation>
    </message>
    <message>
      <source>Highlighted text as a PDF…</source>
      <translation>Боялған мәтін: PDF…</translation>
    </message>
    <message>
      <source>Print the &amp;highlighted text…</source>
      <translation>Бо&amp;ялған мәтінді басып шығару…</translation>
    </message>
    <message>
      <source>Summary as a PDF…</source>
      <translation>Түйін: PDF…</translation>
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
      <translation>Ашу</translation>
    </message>
    <message>
      <source>Saved {name}.</source>
      <translation>Сақталды: {name}.</translation>
    </message>
    <message>
      <source>Sent to the printer.</source>
      <translation>Принтерге жіберілді.</translation>
    </message>
    <message>
      <source>The summary is copied.</source>
      <translation>Түйін көшірілді.</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>Атаусыз</translation>
    </message>
    <message>
      <source>{name} (highlighted)</source>
      <translation>{name} (боялған)</translation>
    </message>
    <message>
      <source>{name} (summary)</source>
      <translation>{name} (түйін)</translation>
    </message>
  </context>
  <context>
    <name>FaultReporter</name>
    <message>
      <source>Copy the details</source>
      <translation>Мәліметтерді көшіру</translation>
    </message>
    <message>
      <source>Something went wrong inside Skimlight.</source>
      <translation>Skimlight жұмысында қате шықты.</translation>
    </message>
    <message>
      <source>Your text and marks are still here. If you report this, include the details.</source>
      <translation>Мәтініңіз бен белгілеріңіз орнында. Қате туралы хабарласаңыз, мәліметтерді қоса жіберіңіз.</translation>
    </message>
  </context>
  <context>
    <name>FileCommands</name>
    <message>
      <source>&amp;Add documents…</source>
      <translation>Құжаттар &amp;қосу…</translation>
    </message>
    <message>
      <source>&amp;Close document</source>
      <translation>Құжатт&amp;ы жабу</translation>
    </message>
    <message>
      <source>&amp;New</source>
      <translation>&amp;Жаңа</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>&amp;Ашу…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Шығу</translation>
    </message>
    <message>
      <source>&amp;Save work</source>
      <translation>Жұмысты &amp;сақтау</translation>
    </message>
    <message>
      <source>New from the clip&amp;board</source>
      <translation>&amp;Буферден жаңа құжат</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>Қою</translation>
    </message>
    <message>
      <source>Save &amp;work as…</source>
      <translation>Жұ&amp;мысты басқаша сақтау…</translation>
    </message>
    <message>
      <source>Summarize a &amp;folder…</source>
      <translation>Қа&amp;лтаны түйіндеу…</translation>
    </message>
  </context>
  <context>
    <name>FindBar</name>
    <message>
      <source>Close</source>
      <translation>Жабу</translation>
    </message>
    <message>
      <source>Find in the text</source>
      <translation>Мәтіннен іздеу</translation>
    </message>
    <message>
      <source>Found: {count}</source>
      <translation>Табылды: {count}</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Келесі</translation>
    </message>
    <message>
      <source>Not found</source>
      <translation>Табылмады</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>Алдыңғы</translation>
    </message>
    <message>
      <source>{number} of {count}</source>
      <translation>{number} / {count}</translation>
    </message>
  </context>
  <context>
    <name>FocusPanel</name>
    <message>
      <source>Clear the focus</source>
      <translation>Назардағы сөздерді өшіру</translation>
    </message>
    <message>
      <source>Focus</source>
      <translation>Назарда</translation>
    </message>
    <message>
      <source>Focus words</source>
      <translation>Назардағы сөздер</translation>
    </message>
    <message>
      <source>words you care about</source>
      <translation>сізге маңызды сөздер</translation>
    </message>
  </context>
  <context>
    <name>FolderDialog</name>
    <message>
      <source>&amp;Format</source>
      <translation>&amp;Пішім</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Бас тарту</translation>
    </message>
    <message>
      <source>Choose a folder for the summaries first.</source>
      <translation>Алдымен түйіндер сақталатын қалтаны таңдаңыз.</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>Таңдау…</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Жабу</translation>
    </message>
    <message>
      <source>Files in</source>
      <translation>Файлдар орны</translation>
    </message>
    <message>
      <source>Finished.</source>
      <translation>Аяқталды.</translation>
    </message>
    <message>
      <source>Folder for the summaries</source>
      <translation>Түйіндер қалтасы</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>Көлем</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Әдіс</translation>
    </message>
    <message>
      <source>Note: {reason}</source>
      <translation>Ескертпе: {reason}</translation>
    </message>
    <message>
      <source>Open it by itself to enter the password.</source>
      <translation>Құпиясөзді енгізу үшін оны бөлек ашыңыз.</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Жұмыс барысы</translation>
    </message>
    <message>
      <source>Save in</source>
      <translation>Сақтау орны</translation>
    </message>
    <message>
      <source>Show the summaries</source>
      <translation>Түйіндерді көрсету</translation>
    </message>
    <message>
      <source>Skipped: {reason}</source>
      <translation>Өткізілді: {reason}</translation>
    </message>
    <message>
      <source>Stopped.</source>
      <translation>Тоқтатылды.</translation>
    </message>
    <message>
      <source>Summaries</source>
      <translation>Түйіндер</translation>
    </message>
    <message>
      <source>Summarize</source>
      <translation>Түйіндеу</translation>
    </message>
    <message>
      <source>Summarize a folder</source>
      <translation>Қалтаны түйіндеу</translation>
    </message>
    <message>
      <source>Summarized: {done}. Skipped: {skipped}.</source>
      <translation>Түйінделді: {done}. Өткізіп жіберілді: {skipped}.</translation>
    </message>
    <message>
      <source>What was skipped, and why</source>
      <translation>Не өткізіп жіберілді және неліктен</translation>
    </message>
  </context>
  <context>
    <name>Help</name>
    <message>
      <source>A summary can leave out something that matters to you. Missing lists the sections, dates and amounts left out. Quality measures the summary, and Compare shows what each method would pick.</source>
      <translation>Сізге маңызды нәрсе түйінге кірмей қалуы мүмкін. «Кірмегені» қойындысында қалып қойған бөлімдер, күндер мен сомалар тізіледі. «Сапа» түйінді бағалайды, ал «Салыстыру» әр әдістің нені таңдайтынын көрсетеді.</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>Тексеріңіз</translation>
    </message>
    <message>
      <source>Copy the summary, or export it. For a PDF or a Word file, Export can make a copy with the highlights in it. Save work keeps your edits and marks. Your own file is never changed. Drop a folder to summarize all its files.</source>
      <translation>Түйінді көшіріңіз немесе экспорттаңыз. «Экспорт» PDF не Word файлының боялған көшірмесін жасай алады. «Жұмысты сақтау» түзетулеріңіз бен белгілеріңізді сақтайды. Бастапқы файл ешқашан өзгермейді. Қалтадағы барлық файлды түйіндеу үшін қалтаны сүйреп әкеліңіз.</translation>
    </message>
    <message>
      <source>How to use Skimlight</source>
      <translation>Skimlight нұсқаулығы</translation>
    </message>
    <message>
      <source>Open, drop or paste a document, and the sentences that matter are highlighted. Drag the slider for more or fewer. {next} goes to the next highlight. Dimmed text, such as references and page headers, is set aside.</source>
      <translation>Құжатты ашыңыз, сүйреп әкеліңіз немесе қойыңыз: маңызды сөйлемдер боялады. Оларды көбейту не азайту үшін жүгірткіні жылжытыңыз. {next} келесі боялған сөйлемге апарады. Әдебиеттер тізімі мен колонтитулдар сияқты күңгірт мәтін ескерілмейді.</translation>
    </message>
    <message>
      <source>Read</source>
      <translation>Оқыңыз</translation>
    </message>
    <message>
      <source>Right-click a sentence to keep or drop it, or press {keep} or {drop}. Click a key phrase under the summary, or type your own, to put its sentences first. Select some text and right-click it to summarize only that.</source>
      <translation>Сөйлемді қалдыру не алып тастау үшін оны тінтуірдің оң жақ батырмасымен басыңыз немесе {keep} не {drop} пернелерін басыңыз. Түйін астындағы кілт тіркесті бассаңыз немесе өз сөзіңізді терсеңіз, ол кездесетін сөйлемдер алға шығады. Мәтіннің бір бөлігін ғана түйіндеу үшін оны таңдап, оң жақ батырманы басыңыз.</translation>
    </message>
    <message>
      <source>Steer</source>
      <translation>Бағыттаңыз</translation>
    </message>
    <message>
      <source>Take it away</source>
      <translation>Сақтаңыз</translation>
    </message>
  </context>
  <context>
    <name>HelpCommands</name>
    <message>
      <source>&amp;About Skimlight</source>
      <translation>Skimlight &amp;туралы</translation>
    </message>
    <message>
      <source>&amp;How to use Skimlight</source>
      <translation>Skimlight &amp;нұсқаулығы</translation>
    </message>
  </context>
  <context>
    <name>LengthControl</name>
    <message>
      <source>% of sentences</source>
      <translation>% сөйлем</translation>
    </message>
    <message>
      <source>% of words</source>
      <translation>% сөз</translation>
    </message>
    <message>
      <source>Length as a number</source>
      <translation>Көлемнің сандық мәні</translation>
    </message>
    <message>
      <source>Length of the summary</source>
      <translation>Түйін көлемі</translation>
    </message>
    <message>
      <source>Unit of length</source>
      <translation>Көлем бірлігі</translation>
    </message>
    <message>
      <source>sentences</source>
      <translation>сөйлем</translation>
    </message>
    <message>
      <source>words</source>
      <translation>сөз</translation>
    </message>
  </context>
  <context>
    <name>Menus</name>
    <message>
      <source>&amp;Appearance</source>
      <translation>Бе&amp;зендіру</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>Өң&amp;деу</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;Файл</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Анықтама</translation>
    </message>
    <message>
      <source>&amp;Summary</source>
      <translation>&amp;Түйін</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Көрініс</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>Жүйедегідей</translation>
    </message>
    <message>
      <source>Clear this list</source>
      <translation>Тізімді тазалау</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Қараңғы</translation>
    </message>
    <message>
      <source>Detect automatically</source>
      <translation>Автоматты түрде анықтау</translation>
    </message>
    <message>
      <source>Language of the &amp;menus</source>
      <translation>Интерфейс &amp;тілі</translation>
    </message>
    <message>
      <source>Language of the &amp;text</source>
      <translation>Мәтін т&amp;ілі</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Ашық</translation>
    </message>
    <message>
      <source>Open &amp;recent</source>
      <translation>С&amp;оңғы файлдар</translation>
    </message>
    <message>
      <source>The language will change the next time you start Skimlight.</source>
      <translation>Тіл Skimlight келесі рет іске қосылғанда ауысады.</translation>
    </message>
  </context>
  <context>
    <name>MethodPicker</name>
    <message>
      <source>Method</source>
      <translation>Әдіс</translation>
    </message>
    <message>
      <source>{method}: English only</source>
      <translation>{method}: тек ағылшынша</translation>
    </message>
  </context>
  <context>
    <name>MissingPanel</name>
    <message>
      <source>A limit on clause {name}</source>
      <translation>{name} тармағына шектеу</translation>
    </message>
    <message>
      <source>Amounts</source>
      <translation>Сомалар мен сандар</translation>
    </message>
    <message>
      <source>Dates</source>
      <translation>Күндер</translation>
    </message>
    <message>
      <source>Every section, date, amount and key phrase is in the summary.</source>
      <translation>Барлық бөлім, күн, сома және кілт тіркес түйінде бар.</translation>
    </message>
    <message>
      <source>Exceptions</source>
      <translation>Ерекше жағдайлар</translation>
    </message>
    <message>
      <source>Key phrases</source>
      <translation>Кілт тіркестер</translation>
    </message>
    <message>
      <source>Looking…</source>
      <translation>Ізделуде…</translation>
    </message>
    <message>
      <source>Sections with no highlight</source>
      <translation>Боялған сөйлемі жоқ бөлімдер</translation>
    </message>
    <message>
      <source>These are in the text and not in the summary. Click one to add its sentence.</source>
      <translation>Бұлар мәтінде бар, бірақ түйінде жоқ. Сөйлемін қосу үшін жолды басыңыз.</translation>
    </message>
    <message>
      <source>What am I missing</source>
      <translation>Түйінге не кірмеді</translation>
    </message>
    <message>
      <source>What am I missing?</source>
      <translation>Түйінге не кірмеді?</translation>
    </message>
  </context>
  <context>
    <name>ModeBanner</name>
    <message>
      <source>Click each sentence that you would put in a summary, or press Space on it. ✓ correct, ✗ wrong, ? missed.</source>
      <translation>Түйінге өзіңіз қосатын сөйлемдерді тінтуірмен не бос орын пернесімен белгілеңіз. ✓ дұрыс, ✗ артық, ? кірмеген.</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Дайын</translation>
    </message>
    <message>
      <source>Only a part of the text is summarized.</source>
      <translation>Мәтіннің бір бөлігі ғана түйінделді.</translation>
    </message>
    <message>
      <source>Summarize everything</source>
      <translation>Бүкіл мәтінді түйіндеу</translation>
    </message>
  </context>
  <context>
    <name>NoticeBanner</name>
    <message>
      <source>Dismiss</source>
      <translation>Жасыру</translation>
    </message>
  </context>
  <context>
    <name>Opener</name>
    <message>
      <source>Add documents</source>
      <translation>Құжаттар қосу</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Ашу</translation>
    </message>
    <message>
      <source>Open it alone, then use File &gt; Add documents.</source>
      <translation>Оны жеке ашып, содан кейін «Файл» &gt; «Құжаттар қосу» пәрменін таңдаңыз.</translation>
    </message>
    <message>
      <source>Saved work cannot be opened together with other files.</source>
      <translation>Сақталған жұмысты басқа файлдармен бірге ашуға болмайды.</translation>
    </message>
    <message>
      <source>Summarize a folder</source>
      <translation>Қалтаны түйіндеу</translation>
    </message>
  </context>
  <context>
    <name>Originals</name>
    <message>
      <source>Find the original…</source>
      <translation>Түпнұсқаны табу…</translation>
    </message>
    <message>
      <source>Where is {name}?</source>
      <translation>«{name}» файлы қайда?</translation>
    </message>
  </context>
  <context>
    <name>OutlinePanel</name>
    <message>
      <source>Outline</source>
      <translation>Мазмұны</translation>
    </message>
    <message>
      <source>Summarize only this section</source>
      <translation>Тек осы бөлімді түйіндеу</translation>
    </message>
  </context>
  <context>
    <name>PageView</name>
    <message>
      <source>Pages</source>
      <translation>Беттер</translation>
    </message>
  </context>
  <context>
    <name>Paster</name>
    <message>
      <source>Copy some text in another program, then paste it here.</source>
      <translation>Басқа бағдарламадан мәтін көшіріп, осында қойыңыз.</translation>
    </message>
    <message>
      <source>There is no text to paste.</source>
      <translation>Алмасу буферінде мәтін жоқ.</translation>
    </message>
  </context>
  <context>
    <name>QAbstractSpinBox</name>
    <message>
      <source>&amp;Select All</source>
      <translation>Ба&amp;рлығын таңдау</translation>
    </message>
    <message>
      <source>&amp;Step up</source>
      <translation>&amp;Арттыру</translation>
    </message>
    <message>
      <source>Step &amp;down</source>
      <translation>А&amp;зайту</translation>
    </message>
  </context>
  <context>
    <name>QFileDialog</name>
    <message>
      <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
      <translation>%1
Қалта табылмады.
Қалта атының дұрыстығын тексеріңіз.</translation>
    </message>
    <message>
      <source>%1
File not found.
Please verify the correct file name was given.</source>
      <translation>%1
Файл табылмады.
Файл атының дұрыстығын тексеріңіз.</translation>
    </message>
    <message>
      <source>%1 already exists.
Do you want to replace it?</source>
      <translation>«%1» бұрыннан бар.
Оны ауыстыру керек пе?</translation>
    </message>
    <message>
      <source>&amp;Choose</source>
      <translation>Таң&amp;дау</translation>
    </message>
    <message>
      <source>&amp;Delete</source>
      <translation>&amp;Жою</translation>
    </message>
    <message>
      <source>&amp;New Folder</source>
      <translation>Жаңа &amp;қалта</translation>
    </message>
    <message>
      <source>&amp;Open</source>
      <translation>&amp;Ашу</translation>
    </message>
    <message>
      <source>&amp;Rename</source>
      <translation>&amp;Атын өзгерту</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>&amp;Сақтау</translation>
    </message>
    <message>
      <source>'%1' is write protected.
Do you want to delete it anyway?</source>
      <translation>«%1» жазудан қорғалған.
Сонда да жойылсын ба?</translation>
    </message>
    <message>
      <source>All Files (*)</source>
      <translation>Барлық файлдар (*)</translation>
    </message>
    <message>
      <source>Are you sure you want to delete '%1'?</source>
      <translation>«%1» жойылсын ба?</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Артқа</translation>
    </message>
    <message>
      <source>Could not delete directory.</source>
      <translation>Қалтаны жою мүмкін болмады.</translation>
    </message>
    <message>
      <source>Create New Folder</source>
      <translation>Жаңа қалта жасау</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Жою</translation>
    </message>
    <message>
      <source>Detail View</source>
      <translation>Кесте</translation>
    </message>
    <message>
      <source>Directories</source>
      <translation>Қалталар</translation>
    </message>
    <message>
      <source>Directory:</source>
      <translation>Қалта:</translation>
    </message>
    <message>
      <source>File &amp;name:</source>
      <translation>&amp;Файл аты:</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Файлдар</translation>
    </message>
    <message>
      <source>Files of type:</source>
      <translation>Файл түрі:</translation>
    </message>
    <message>
      <source>Forward</source>
      <translation>Алға</translation>
    </message>
    <message>
      <source>List View</source>
      <translation>Тізім</translation>
    </message>
    <message>
      <source>Look in:</source>
      <translation>Қалта:</translation>
    </message>
    <message>
      <source>New Folder</source>
      <translation>Жаңа қалта</translation>
    </message>
    <message>
      <source>Parent Directory</source>
      <translation>Жоғарғы қалта</translation>
    </message>
    <message>
      <source>Recent Places</source>
      <translation>Соңғы орындар</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Алып тастау</translation>
    </message>
    <message>
      <source>Show &amp;hidden files</source>
      <translation>Жа&amp;сырын файлдарды көрсету</translation>
    </message>
    <message>
      <source>Sidebar</source>
      <translation>Бүйірлік тақта</translation>
    </message>
  </context>
  <context>
    <name>QFileSystemModel</name>
    <message>
      <source>Computer</source>
      <translation>Компьютер</translation>
    </message>
    <message>
      <source>Date Modified</source>
      <translation>Өзгертілген күні</translation>
    </message>
    <message>
      <source>My Computer</source>
      <translation>Менің компьютерім</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Аты</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Өлшемі</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>Түрі</translation>
    </message>
  </context>
  <context>
    <name>QGnomeTheme</name>
    <message>
      <source>&amp;Cancel</source>
      <translation>&amp;Бас тарту</translation>
    </message>
    <message>
      <source>&amp;Close</source>
      <translation>Ж&amp;абу</translation>
    </message>
    <message>
      <source>&amp;OK</source>
      <translation>&amp;Жарайды</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>&amp;Сақтау</translation>
    </message>
  </context>
  <context>
    <name>QLineEdit</name>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Көшіру</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>Қ&amp;ою</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>Қа&amp;йталау</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Болдырмау</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>Қ&amp;иып алу</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Жою</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>Барлығын таңдау</translation>
    </message>
  </context>
  <context>
    <name>QMessageBox</name>
    <message>
      <source>Hide Details...</source>
      <translation>Мәліметтерді жасыру…</translation>
    </message>
    <message>
      <source>Show Details...</source>
      <translation>Мәліметтерді көрсету…</translation>
    </message>
  </context>
  <context>
    <name>QPlatformTheme</name>
    <message>
      <source>&amp;No</source>
      <translation>&amp;Жоқ</translation>
    </message>
    <message>
      <source>&amp;Yes</source>
      <translation>&amp;Иә</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Бас тарту</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Жабу</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>Жарайды</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Ашу</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Сақтау</translation>
    </message>
  </context>
  <context>
    <name>QPrintDialog</name>
    <message>
      <source>&amp;Options &lt;&lt;</source>
      <translation>&amp;Параметрлер &lt;&lt;</translation>
    </message>
    <message>
      <source>&amp;Options &gt;&gt;</source>
      <translation>&amp;Параметрлер &gt;&gt;</translation>
    </message>
    <message>
      <source>&amp;Print</source>
      <translation>&amp;Басып шығару</translation>
    </message>
    <message>
      <source>Local file</source>
      <translation>Жергілікті файл</translation>
    </message>
    <message>
      <source>Print</source>
      <translation>Басып шығару</translation>
    </message>
    <message>
      <source>Print to File (PDF)</source>
      <translation>Файлға басып шығару (PDF)</translation>
    </message>
    <message>
      <source>Write PDF file</source>
      <translation>PDF файлын жазу</translation>
    </message>
  </context>
  <context>
    <name>QPrintWidget</name>
    <message>
      <source>&amp;Name:</source>
      <translation>&amp;Аты:</translation>
    </message>
    <message>
      <source>Location:</source>
      <translation>Орны:</translation>
    </message>
    <message>
      <source>Output &amp;file:</source>
      <translation>Нәтиже &amp;файлы:</translation>
    </message>
    <message>
      <source>P&amp;roperties</source>
      <translation>&amp;Сипаттары</translation>
    </message>
    <message>
      <source>Printer</source>
      <translation>Принтер</translation>
    </message>
    <message>
      <source>Type:</source>
      <translation>Түрі:</translation>
    </message>
  </context>
  <context>
    <name>QScrollBar</name>
    <message>
      <source>Bottom</source>
      <translation>Соңына</translation>
    </message>
    <message>
      <source>Left edge</source>
      <translation>Сол жақ шетке</translation>
    </message>
    <message>
      <source>Page down</source>
      <translation>Бір бет төмен</translation>
    </message>
    <message>
      <source>Page left</source>
      <translation>Бір бет солға</translation>
    </message>
    <message>
      <source>Page right</source>
      <translation>Бір бет оңға</translation>
    </message>
    <message>
      <source>Page up</source>
      <translation>Бір бет жоғары</translation>
    </message>
    <message>
      <source>Right edge</source>
      <translation>Оң жақ шетке</translation>
    </message>
    <message>
      <source>Scroll down</source>
      <translation>Төмен айналдыру</translation>
    </message>
    <message>
      <source>Scroll here</source>
      <translation>Осы жерге айналдыру</translation>
    </message>
    <message>
      <source>Scroll left</source>
      <translation>Солға айналдыру</translation>
    </message>
    <message>
      <source>Scroll right</source>
      <translation>Оңға айналдыру</translation>
    </message>
    <message>
      <source>Scroll up</source>
      <translation>Жоғары айналдыру</translation>
    </message>
    <message>
      <source>Top</source>
      <translation>Басына</translation>
    </message>
  </context>
  <context>
    <name>QWidgetTextControl</name>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Көшіру</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>Қ&amp;ою</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>Қа&amp;йталау</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Болдырмау</translation>
    </message>
    <message>
      <source>Copy &amp;Link Location</source>
      <translation>&amp;Сілтемені көшіру</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>Қ&amp;иып алу</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Жою</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>Барлығын таңдау</translation>
    </message>
  </context>
  <context>
    <name>QualityPanel</name>
    <message>
      <source>Against a written summary</source>
      <translation>Үлгі түйінмен салыстыру</translation>
    </message>
    <message>
      <source>Against your own picks</source>
      <translation>Өз таңдауыңызбен салыстыру</translation>
    </message>
    <message>
      <source>Clear my picks</source>
      <translation>Таңдауды өшіру</translation>
    </message>
    <message>
      <source>Forget mine ({count})</source>
      <translation>Тізімді өшіру ({count})</translation>
    </message>
    <message>
      <source>Load keywords…</source>
      <translation>Кілт сөздер…</translation>
    </message>
    <message>
      <source>Open a summary…</source>
      <translation>Үлгіні ашу…</translation>
    </message>
    <message>
      <source>Paste a summary that a person wrote</source>
      <translation>Адам жазған түйінді қойыңыз</translation>
    </message>
    <message>
      <source>Pick sentences</source>
      <translation>Сөйлем таңдау</translation>
    </message>
    <message>
      <source>Quality</source>
      <translation>Сапа</translation>
    </message>
    <message>
      <source>Reference summary</source>
      <translation>Үлгі түйін</translation>
    </message>
    <message>
      <source>Words covered at each length</source>
      <translation>Әр көлемдегі сөз қамтылуы</translation>
    </message>
    <message>
      <source>✓ correct: {correct} · ✗ wrong: {wrong} · ? missed: {missed}</source>
      <translation>✓ дұрыс: {correct} · ✗ артық: {wrong} · ? кірмеген: {missed}</translation>
    </message>
  </context>
  <context>
    <name>Reader</name>
    <message>
      <source>Files that could not be opened: {count}</source>
      <translation>Ашылмаған файлдар: {count}</translation>
    </message>
  </context>
  <context>
    <name>Recovery</name>
    <message>
      <source>Discard</source>
      <translation>Жою</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>Қазір емес</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>Қалпына келтіру</translation>
    </message>
    <message>
      <source>Skimlight closed unexpectedly with unsaved work. Do you want it back?</source>
      <translation>Skimlight кенет жабылып, жұмыс сақталмай қалды. Оны қалпына келтіру керек пе?</translation>
    </message>
    <message>
      <source>The copy that guards your work against a crash is not working.</source>
      <translation>Ақау бола қалса деп жасалатын сақтық көшірме сақталмай тұр.</translation>
    </message>
  </context>
  <context>
    <name>Saver</name>
    <message>
      <source>Cancel</source>
      <translation>Бас тарту</translation>
    </message>
    <message>
      <source>Don't save</source>
      <translation>Сақтамау</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Сақтау</translation>
    </message>
    <message>
      <source>Save your work</source>
      <translation>Жұмысты сақтау</translation>
    </message>
    <message>
      <source>Save your work first? Your edits and marks are not saved anywhere else.</source>
      <translation>Алдымен жұмысты сақтау керек пе? Түзетулеріңіз бен белгілеріңіз басқа еш жерде сақталмаған.</translation>
    </message>
    <message>
      <source>Saved {name}.</source>
      <translation>Сақталды: {name}.</translation>
    </message>
    <message>
      <source>Skimlight work</source>
      <translation>Skimlight жұмысы</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>Атаусыз</translation>
    </message>
  </context>
  <context>
    <name>ScoresPanel</name>
    <message>
      <source>Rank</source>
      <translation>Орын</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Ұпай</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Ұпайлар</translation>
    </message>
    <message>
      <source>Sentence</source>
      <translation>Сөйлем</translation>
    </message>
  </context>
  <context>
    <name>ScrollMarks</name>
    <message>
      <source>Where the highlights are</source>
      <translation>Боялған сөйлемдердің орны</translation>
    </message>
  </context>
  <context>
    <name>Sheet</name>
    <message>
      <source>Close</source>
      <translation>Жабу</translation>
    </message>
  </context>
  <context>
    <name>SidePanels</name>
    <message>
      <source>Results</source>
      <translation>Нәтижелер</translation>
    </message>
  </context>
  <context>
    <name>StandardsOpener</name>
    <message>
      <source>Open a list of keywords</source>
      <translation>Кілт сөздер тізімін ашу</translation>
    </message>
    <message>
      <source>Open a summary that a person wrote</source>
      <translation>Адам жазған түйінді ашу</translation>
    </message>
  </context>
  <context>
    <name>State</name>
    <message>
      <source>Start again</source>
      <translation>Қайта бастау</translation>
    </message>
    <message>
      <source>Summarizing was stopped.</source>
      <translation>Түйіндеу тоқтатылды.</translation>
    </message>
    <message>
      <source>“{method}” is used instead.</source>
      <translation>Оның орнына «{method}» әдісі қолданылды.</translation>
    </message>
  </context>
  <context>
    <name>StatusBar</name>
    <message>
      <source>Cancel</source>
      <translation>Бас тарту</translation>
    </message>
    <message>
      <source>Everything included</source>
      <translation>Бәрі ескерілді</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Жұмыс барысы</translation>
    </message>
    <message>
      <source>References, page headers, tables and the like are dimmed and never picked. Click to include them all.</source>
      <translation>Әдебиеттер тізімі, колонтитулдар, кестелер және сол сияқтылар күңгірт көрсетіледі және түйінге кірмейді. Бәрін қосу үшін басыңыз.</translation>
    </message>
    <message>
      <source>Stop the work in progress</source>
      <translation>Ағымдағы жұмысты тоқтату</translation>
    </message>
    <message>
      <source>The text's language. Click to change it.</source>
      <translation>Мәтін тілі. Өзгерту үшін басыңыз.</translation>
    </message>
    <message>
      <source>{count} set aside</source>
      <translation>Ескерілмеді: {count}</translation>
    </message>
    <message>
      <source>{part} min instead of {all}</source>
      <translation>{all} мин орнына {part} мин</translation>
    </message>
    <message>
      <source>{part} of {all} sentences</source>
      <translation>Сөйлем: {part} / {all}</translation>
    </message>
    <message>
      <source>{part} of {all} words</source>
      <translation>сөз: {part} / {all}</translation>
    </message>
  </context>
  <context>
    <name>SummaryCommands</name>
    <message>
      <source>&amp;Drop this sentence</source>
      <translation>Осы сөйлемді &amp;алып тастау</translation>
    </message>
    <message>
      <source>&amp;Forget what I kept and dropped</source>
      <translation>&amp;Белгілерімді өшіру</translation>
    </message>
    <message>
      <source>&amp;Include what is set aside</source>
      <translation>&amp;Ескерілмегенді қосу</translation>
    </message>
    <message>
      <source>&amp;Keep this sentence</source>
      <translation>Осы сөйлемді қа&amp;лдыру</translation>
    </message>
    <message>
      <source>&amp;Longer</source>
      <translation>&amp;Ұзарту</translation>
    </message>
    <message>
      <source>Drop</source>
      <translation>Алып тастау</translation>
    </message>
    <message>
      <source>Judge by a &amp;written summary…</source>
      <translation>&amp;Үлгі түйінмен бағалау…</translation>
    </message>
    <message>
      <source>Judge by my own &amp;picks</source>
      <translation>&amp;Өз таңдауыммен бағалау</translation>
    </message>
    <message>
      <source>Keep</source>
      <translation>Қалдыру</translation>
    </message>
    <message>
      <source>Load a list of keyw&amp;ords…</source>
      <translation>&amp;Кілт сөздерді жүктеу…</translation>
    </message>
    <message>
      <source>S&amp;horter</source>
      <translation>&amp;Қысқарту</translation>
    </message>
    <message>
      <source>Summarize &amp;everything</source>
      <translation>Бүкіл мәті&amp;нді түйіндеу</translation>
    </message>
    <message>
      <source>Summarize only the &amp;selection</source>
      <translation>&amp;Тек таңдалғанды түйіндеу</translation>
    </message>
    <message>
      <source>Summarize only this sectio&amp;n</source>
      <translation>Тек осы бөлі&amp;мді түйіндеу</translation>
    </message>
    <message>
      <source>Treat English s&amp;ynonyms as one word</source>
      <translation>Ағылшын &amp;синонимдерін бір сөз деп санау</translation>
    </message>
  </context>
  <context>
    <name>SummaryPanel</name>
    <message>
      <source>Summary</source>
      <translation>Түйін</translation>
    </message>
    <message>
      <source>The summary will appear here.</source>
      <translation>Түйін осында шығады.</translation>
    </message>
  </context>
  <context>
    <name>Toolbar</name>
    <message>
      <source>Length</source>
      <translation>Көлем</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Әдіс</translation>
    </message>
  </context>
  <context>
    <name>ViewCommands</name>
    <message>
      <source>&amp;Fade the rest</source>
      <translation>&amp;Қалғанын күңгірттеу</translation>
    </message>
    <message>
      <source>&amp;Highlight</source>
      <translation>&amp;Бояу</translation>
    </message>
    <message>
      <source>&amp;Next highlight</source>
      <translation>&amp;Келесі боялған сөйлем</translation>
    </message>
    <message>
      <source>&amp;Outline</source>
      <translation>&amp;Мазмұны</translation>
    </message>
    <message>
      <source>&amp;Pages</source>
      <translation>Б&amp;еттер</translation>
    </message>
    <message>
      <source>&amp;Why this sentence?</source>
      <translation>&amp;Себебі не?</translation>
    </message>
    <message>
      <source>Bullets</source>
      <translation>Тізім</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Салыстыру</translation>
    </message>
    <message>
      <source>Missing</source>
      <translation>Кірмегені</translation>
    </message>
    <message>
      <source>Next part of the win&amp;dow</source>
      <translation>Терезенің келесі б&amp;өлігі</translation>
    </message>
    <message>
      <source>Norma&amp;l size</source>
      <translation>Қа&amp;лыпты өлшем</translation>
    </message>
    <message>
      <source>P&amp;revious highlight</source>
      <translation>&amp;Алдыңғы боялған сөйлем</translation>
    </message>
    <message>
      <source>Paragraphs</source>
      <translation>Абзацтар</translation>
    </message>
    <message>
      <source>Quality</source>
      <translation>Сапа</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Ұпайлар</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Түйін</translation>
    </message>
    <message>
      <source>Zoom &amp;in</source>
      <translation>&amp;Үлкейту</translation>
    </message>
    <message>
      <source>Zoom o&amp;ut</source>
      <translation>Кі&amp;шірейту</translation>
    </message>
  </context>
  <context>
    <name>Welcome</name>
    <message>
      <source>Drop a PDF, a Word document, a saved page or a whole folder here.</source>
      <translation>Осында PDF, Word құжатын, сақталған бетті не тұтас қалтаны сүйреп әкеліңіз.</translation>
    </message>
    <message>
      <source>Nothing you open ever leaves this computer.</source>
      <translation>Ашқан құжаттарыңыз осы компьютерден ешқайда жіберілмейді.</translation>
    </message>
    <message>
      <source>Open a file…</source>
      <translation>Файл ашу…</translation>
    </message>
    <message>
      <source>Or try a sample:</source>
      <translation>Немесе мысалды ашыңыз:</translation>
    </message>
    <message>
      <source>Paste text</source>
      <translation>Мәтін қою</translation>
    </message>
    <message>
      <source>See the sentences that matter</source>
      <translation>Маңызды сөйлемдерді бірден көріңіз</translation>
    </message>
    <message>
      <source>Start typing</source>
      <translation>Мәтін теру</translation>
    </message>
  </context>
  <context>
    <name>WhyPanel</name>
    <message>
      <source>Click a sentence in the text.</source>
      <translation>Мәтіндегі сөйлемді басыңыз.</translation>
    </message>
    <message>
      <source>In the summary.</source>
      <translation>Түйінге кірді.</translation>
    </message>
    <message>
      <source>Left out.</source>
      <translation>Түйінге кірмеді.</translation>
    </message>
    <message>
      <source>Ranks {rank} of {count}.</source>
      <translation>Орны: {rank} / {count}.</translation>
    </message>
  </context>
  <context>
    <name>dialogs</name>
    <message>
      <source>All documents</source>
      <translation>Барлық құжаттар</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Барлық файлдар</translation>
    </message>
    <message>
      <source>Skimlight work</source>
      <translation>Skimlight жұмысы</translation>
    </message>
  </context>
  <context>
    <name>engine</name>
    <message>
      <source>(p. {page})</source>
      <translation>({page}-бет)</translation>
    </message>
    <message>
      <source>A file of that name is in the way. Choose a folder.</source>
      <translation>Осындай атпен файл бар. Қалта таңдаңыз.</translation>
    </message>
    <message>
      <source>Attachments are not read: {names}</source>
      <translation>Тіркемелер оқылмайды: {names}</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Автоматты</translation>
    </message>
    <message>
      <source>Best linked sentences (PageRank)</source>
      <translation>Үздік байланыстар (PageRank)</translation>
    </message>
    <message>
      <source>Check that its disk is connected, or copy it to this computer.</source>
      <translation>Дискінің қосулы екенін тексеріңіз немесе файлды осы компьютерге көшіріңіз.</translation>
    </message>
    <message>
      <source>Check that you may open this folder.</source>
      <translation>Осы қалтаны ашуға рұқсатыңыз барын тексеріңіз.</translation>
    </message>
    <message>
      <source>Check the keyboard's language and Caps Lock, and try again.</source>
      <translation>Пернетақта тілі мен Caps Lock пернесін тексеріп, қайталап көріңіз.</translation>
    </message>
    <message>
      <source>Check the name, and that the file has not been moved or deleted.</source>
      <translation>Атын және файлдың жылжытылмағанын не жойылмағанын тексеріңіз.</translation>
    </message>
    <message>
      <source>Choose a folder with documents in it. Earlier summaries do not count.</source>
      <translation>Құжаттары бар қалтаны таңдаңыз. Бұрынғы түйіндер есепке алынбайды.</translation>
    </message>
    <message>
      <source>Choose another name.</source>
      <translation>Басқа ат таңдаңыз.</translation>
    </message>
    <message>
      <source>Choose one of the files inside it.</source>
      <translation>Ішіндегі файлдардың бірін таңдаңыз.</translation>
    </message>
    <message>
      <source>Close it in any other program, or ask its owner for permission.</source>
      <translation>Оны басқа бағдарламаларда жабыңыз немесе иесінен рұқсат сұраңыз.</translation>
    </message>
    <message>
      <source>Closest to the whole (KL-Sum)</source>
      <translation>Тұтас мәтінге жақын (KL-Sum)</translation>
    </message>
    <message>
      <source>Clusters of key words (Luhn)</source>
      <translation>Кілт сөз шоғырлары (Лун)</translation>
    </message>
    <message>
      <source>Copy its text from the program that shows it, and paste that here.</source>
      <translation>Мәтінін оны көрсететін бағдарламадан көшіріп, осында қойыңыз.</translation>
    </message>
    <message>
      <source>Cues, headings and position (Edmundson)</source>
      <translation>Ишара мен құрылым (Эдмундсон)</translation>
    </message>
    <message>
      <source>Damaged pages of {name} were not read: {pages}.</source>
      <translation>«{name}» файлының бүлінген беттері оқылмады: {pages}.</translation>
    </message>
    <message>
      <source>Dated facts first (Semantic)</source>
      <translation>Күні бар деректер (семантикалық)</translation>
    </message>
    <message>
      <source>Dates and figures kept</source>
      <translation>Күндер мен сандар</translation>
    </message>
    <message>
      <source>Direction</source>
      <translation>Қайсысы жақсы</translation>
    </message>
    <message>
      <source>Divergence (Jensen-Shannon)</source>
      <translation>Алшақтық (Йенсен — Шеннон)</translation>
    </message>
    <message>
      <source>Divergence (Kullback-Leibler)</source>
      <translation>Алшақтық (Кульбак — Лейблер)</translation>
    </message>
    <message>
      <source>Documents inserted in this one and not read: {count}</source>
      <translation>Оқылмаған кірістірілген құжаттар: {count}</translation>
    </message>
    <message>
      <source>Dutch</source>
      <translation>Нидерланд тілі</translation>
    </message>
    <message>
      <source>EPUB book</source>
      <translation>EPUB кітабы</translation>
    </message>
    <message>
      <source>Email message</source>
      <translation>Электрондық хат</translation>
    </message>
    <message>
      <source>Emphasis (term significance)</source>
      <translation>Сөздердің маңыздылығы</translation>
    </message>
    <message>
      <source>English</source>
      <translation>Ағылшын тілі</translation>
    </message>
    <message>
      <source>Enter its password to open it.</source>
      <translation>Ашу үшін құпиясөзін енгізіңіз.</translation>
    </message>
    <message>
      <source>Export the highlighted text as a web page or a Word document instead.</source>
      <translation>Оның орнына боялған мәтінді веб-бет не Word құжаты ретінде экспорттаңыз.</translation>
    </message>
    <message>
      <source>F-score</source>
      <translation>F-өлшем</translation>
    </message>
    <message>
      <source>Find the earlier version, or open this one and summarize it afresh.</source>
      <translation>Бұрынғы нұсқасын табыңыз немесе осыны ашып, қайта түйіндеңіз.</translation>
    </message>
    <message>
      <source>Finding the paragraphs…</source>
      <translation>Абзацтар ізделуде…</translation>
    </message>
    <message>
      <source>Finding the sentences…</source>
      <translation>Сөйлемдер ізделуде…</translation>
    </message>
    <message>
      <source>Finding the words…</source>
      <translation>Сөздер ізделуде…</translation>
    </message>
    <message>
      <source>Following the links between sentences…</source>
      <translation>Сөйлемдер байланысы талдануда…</translation>
    </message>
    <message>
      <source>For English essays and stories that vary their words and have no useful layout.</source>
      <translation>Сөздік қоры бай, анық құрылымы жоқ ағылшынша эсселер мен әңгімелерге.</translation>
    </message>
    <message>
      <source>For a broad summary in short sentences, of one text or of several.</source>
      <translation>Бір не бірнеше мәтінді қысқа сөйлемдермен кең қамтуға.</translation>
    </message>
    <message>
      <source>For a longer summary that gives each subject the share it has in the text.</source>
      <translation>Әр тақырыптың үлесі мәтіндегідей болатын ұзағырақ түйінге.</translation>
    </message>
    <message>
      <source>For any text: picks what a person's summary would most likely hold.</source>
      <translation>Кез келген мәтінге: адам түйінге қосуы ықтимал сөйлемдерді таңдайды.</translation>
    </message>
    <message>
      <source>For articles and reports that keep coming back to their main points.</source>
      <translation>Негізгі ойға қайта-қайта оралатын мақалалар мен есептерге.</translation>
    </message>
    <message>
      <source>For articles with a title, when you want to see why each sentence was picked.</source>
      <translation>Әр сөйлемнің неге таңдалғанын көргіңіз келсе, атауы бар мақалаларға.</translation>
    </message>
    <message>
      <source>For histories, biographies and encyclopedia articles, where dates matter.</source>
      <translation>Күндер маңызды болатын тарихи, өмірбаяндық және энциклопедиялық мәтіндерге.</translation>
    </message>
    <message>
      <source>For long texts that weave several themes together.</source>
      <translation>Бірнеше желі қатар өрілетін ұзын мәтіндерге.</translation>
    </message>
    <message>
      <source>For longer articles, to weigh the rules of thumb against the leading themes.</source>
      <translation>Ұзағырақ мақалаларға: айқын емес логика ережелерін де, жетекші желілерді де ескереді.</translation>
    </message>
    <message>
      <source>For news, which puts what matters first.</source>
      <translation>Ең маңыздысы басында айтылатын жаңалықтарға.</translation>
    </message>
    <message>
      <source>For reports and transcripts, when long and full sentences are welcome.</source>
      <translation>Ұзын әрі толық сөйлемдер керек болғанда, есептер мен стенограммаларға.</translation>
    </message>
    <message>
      <source>For several texts on one subject, to find what they have in common.</source>
      <translation>Бір тақырыптағы бірнеше мәтіннің ортақ тұсын табуға.</translation>
    </message>
    <message>
      <source>For short sentences on the main subject, even if they overlap.</source>
      <translation>Қайталанса да, басты тақырыптағы қысқа сөйлемдерді алуға.</translation>
    </message>
    <message>
      <source>For technical texts, where an unusual phrase says more than a common one.</source>
      <translation>Сирек тіркес үйреншіктіден көбірек мағына беретін техникалық мәтіндерге.</translation>
    </message>
    <message>
      <source>For technical writing with a steady vocabulary.</source>
      <translation>Терминдері тұрақты техникалық мәтіндерге.</translation>
    </message>
    <message>
      <source>For texts on several subjects, so that none is left out.</source>
      <translation>Бірнеше тақырыпты қозғайтын мәтіндерге: ешқайсысы қалып қоймайды.</translation>
    </message>
    <message>
      <source>For texts that repeat their key names and formulas word for word.</source>
      <translation>Негізгі атаулар мен тұжырымдар сөзбе-сөз қайталанатын мәтіндерге.</translation>
    </message>
    <message>
      <source>For well-ordered papers and reports with a title and headings.</source>
      <translation>Атауы мен тақырыпшалары бар, құрылымы анық мақалалар мен есептерге.</translation>
    </message>
    <message>
      <source>French</source>
      <translation>Француз тілі</translation>
    </message>
    <message>
      <source>Frequent words (simple SumBasic)</source>
      <translation>Жиі сөздер (жай SumBasic)</translation>
    </message>
    <message>
      <source>Frequent words, without repeats (SumBasic)</source>
      <translation>Жиі сөздер, қайталаусыз (SumBasic)</translation>
    </message>
    <message>
      <source>German</source>
      <translation>Неміс тілі</translation>
    </message>
    <message>
      <source>Get a fresh copy, or open it in the program that made it and save it again.</source>
      <translation>Жаңа көшірмесін алыңыз немесе оны жасаған бағдарламада ашып, қайта сақтаңыз.</translation>
    </message>
    <message>
      <source>Give a two-letter code, such as {codes}.</source>
      <translation>Екі әріпті код көрсетіңіз, мысалы: {codes}.</translation>
    </message>
    <message>
      <source>Higher is better.</source>
      <translation>Жоғары болғаны жақсы.</translation>
    </message>
    <message>
      <source>Highlighted copy of the original</source>
      <translation>Түпнұсқаның боялған көшірмесі</translation>
    </message>
    <message>
      <source>Highlighted text as a Word document</source>
      <translation>Боялған мәтін: Word құжаты</translation>
    </message>
    <message>
      <source>Highlighted text as a web page</source>
      <translation>Боялған мәтін: веб-бет</translation>
    </message>
    <message>
      <source>Highlights that could not be placed in the original: {count} of {total}.</source>
      <translation>Түпнұсқада бояу мүмкін болмаған сөйлемдер: {count} / {total}.</translation>
    </message>
    <message>
      <source>How closely the summary's main topic matches the text's.</source>
      <translation>Түйіннің басты тақырыбы мәтіндікіне қаншалықты сәйкес келеді.</translation>
    </message>
    <message>
      <source>How far the summary and the text give weight to the same words.</source>
      <translation>Түйін мен мәтін бірдей сөздерге қаншалықты мән береді.</translation>
    </message>
    <message>
      <source>How far the summary's use of words is from the text's; 0 is the same.</source>
      <translation>Түйіндегі сөз қолданысы мәтіндегіден қаншалықты алшақ; 0 — бірдей.</translation>
    </message>
    <message>
      <source>How much each sentence of the summary resembles the one most like it.</source>
      <translation>Түйіннің әр сөйлемі өзіне ең жақын сөйлемге қаншалықты ұқсайды.</translation>
    </message>
    <message>
      <source>If it was downloaded or copied, fetch it again.</source>
      <translation>Жүктеп алынған не көшірілген болса, қайта алыңыз.</translation>
    </message>
    <message>
      <source>If its text is in pictures, save it as a PDF and open that.</source>
      <translation>Мәтіні суретте болса, PDF түрінде сақтап, соны ашыңыз.</translation>
    </message>
    <message>
      <source>In the summary</source>
      <translation>Түйінде</translation>
    </message>
    <message>
      <source>Install Tesseract ({where}) and Skimlight will recognise it, or open a copy that has text.</source>
      <translation>Tesseract орнатсаңыз ({where}), Skimlight оны таниды. Немесе мәтіні бар көшірмесін ашыңыз.</translation>
    </message>
    <message>
      <source>It holds your focus words.</source>
      <translation>Онда назардағы сөздер бар.</translation>
    </message>
    <message>
      <source>It is a folder's name. Give the name of a file.</source>
      <translation>Бұл — қалтаның аты. Файл атын көрсетіңіз.</translation>
    </message>
    <message>
      <source>It is a link to another folder: choose that as well.</source>
      <translation>Бұл — басқа қалтаға сілтеме: оны да таңдаңыз.</translation>
    </message>
    <message>
      <source>It is not a kind of file that Skimlight reads.</source>
      <translation>Skimlight мұндай файлдарды оқымайды.</translation>
    </message>
    <message>
      <source>It is not body text, so it is picked only if you keep it.</source>
      <translation>Бұл негізгі мәтін емес: өзіңіз қалдырсаңыз ғана кіреді.</translation>
    </message>
    <message>
      <source>It lies outside the part that is summarized.</source>
      <translation>Ол түйінделетін бөліктен тыс.</translation>
    </message>
    <message>
      <source>It repeats an earlier sentence.</source>
      <translation>Ол алдыңғы бір сөйлемді қайталайды.</translation>
    </message>
    <message>
      <source>Italian</source>
      <translation>Итальян тілі</translation>
    </message>
    <message>
      <source>Its folder does not exist. Create the folder, or choose another.</source>
      <translation>Мұндай қалта жоқ. Оны жасаңыз немесе басқасын таңдаңыз.</translation>
    </message>
    <message>
      <source>Its pages may be blank or only pictures. If it is a scan, try a sharper one.</source>
      <translation>Беттері бос не тек суреттен тұруы мүмкін. Скан болса, анығырақ нұсқасын ашып көріңіз.</translation>
    </message>
    <message>
      <source>Kazakh</source>
      <translation>Қазақ тілі</translation>
    </message>
    <message>
      <source>Keyword density</source>
      <translation>Кілт сөз тығыздығы</translation>
    </message>
    <message>
      <source>Keyword density of the text</source>
      <translation>Мәтіндегі кілт сөз тығыздығы</translation>
    </message>
    <message>
      <source>Length (compression)</source>
      <translation>Көлем (сығылу)</translation>
    </message>
    <message>
      <source>Longest shared phrases (LCS)</source>
      <translation>Ұзын ортақ тіркестер (LCS)</translation>
    </message>
    <message>
      <source>Looking for files…</source>
      <translation>Файлдар ізделуде…</translation>
    </message>
    <message>
      <source>Lower is better.</source>
      <translation>Төмен болғаны жақсы.</translation>
    </message>
    <message>
      <source>Main topic</source>
      <translation>Басты тақырып</translation>
    </message>
    <message>
      <source>Markdown</source>
      <translation>Markdown</translation>
    </message>
    <message>
      <source>Meaning</source>
      <translation>Түсіндірме</translation>
    </message>
    <message>
      <source>Measure</source>
      <translation>Көрсеткіш</translation>
    </message>
    <message>
      <source>Measures</source>
      <translation>Көрсеткіштер</translation>
    </message>
    <message>
      <source>Measuring the summary…</source>
      <translation>Түйін бағалануда…</translation>
    </message>
    <message>
      <source>Most connected sentences (TextRank)</source>
      <translation>Ең байланыстылары (TextRank)</translation>
    </message>
    <message>
      <source>Most typical sentences (LexRank)</source>
      <translation>Ең типтілері (LexRank)</translation>
    </message>
    <message>
      <source>Neither way is better.</source>
      <translation>Жоғары не төмен болуы жақсы дегенді білдірмейді.</translation>
    </message>
    <message>
      <source>No sentence holds the focus words.</source>
      <translation>Назардағы сөздер ешбір сөйлемде жоқ.</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>Нөмір</translation>
    </message>
    <message>
      <source>One from each theme (LSA)</source>
      <translation>Әр желіден бірі (LSA)</translation>
    </message>
    <message>
      <source>One from each topic (Groups)</source>
      <translation>Әр тақырыптан бірі (топтар)</translation>
    </message>
    <message>
      <source>Only a PDF or a Word (DOCX) file can be copied with highlights in it.</source>
      <translation>Боялған көшірмені тек PDF не Word (DOCX) файлынан жасауға болады.</translation>
    </message>
    <message>
      <source>Only the seller's own app can read it. Open a copy that is free of DRM.</source>
      <translation>Оны сатушының өз қолданбасы ғана оқи алады. DRM жоқ көшірмесін ашыңыз.</translation>
    </message>
    <message>
      <source>Open a document instead, such as a PDF, a Word file or plain text.</source>
      <translation>Оның орнына құжат ашыңыз: мысалы, PDF, Word файлы не кәдімгі мәтін.</translation>
    </message>
    <message>
      <source>Open a file with some words in it, or paste the text.</source>
      <translation>Ішінде сөз бар файлды ашыңыз немесе мәтін қойыңыз.</translation>
    </message>
    <message>
      <source>Open another copy of it, or the original document.</source>
      <translation>Басқа көшірмесін немесе бастапқы құжатты ашыңыз.</translation>
    </message>
    <message>
      <source>Open it in Adobe Reader, print it to a new PDF, and open that.</source>
      <translation>Оны Adobe Reader бағдарламасында ашып, жаңа PDF файлына басып шығарыңыз да, соны ашыңыз.</translation>
    </message>
    <message>
      <source>Open it in the program that made it, and save a copy as text, Word or PDF.</source>
      <translation>Оны жасаған бағдарламада ашып, көшірмесін мәтін, Word не PDF түрінде сақтаңыз.</translation>
    </message>
    <message>
      <source>Open it in the program that made it, and save a copy without the lock.</source>
      <translation>Оны жасаған бағдарламада ашып, қорғаусыз көшірмесін сақтаңыз.</translation>
    </message>
    <message>
      <source>Open, paste or type something with words in it.</source>
      <translation>Мәтін ашыңыз, қойыңыз немесе теріңіз.</translation>
    </message>
    <message>
      <source>OpenDocument text</source>
      <translation>OpenDocument мәтіні</translation>
    </message>
    <message>
      <source>Opening {name}…</source>
      <translation>Ашылуда: {name}…</translation>
    </message>
    <message>
      <source>Other ({code})</source>
      <translation>Басқа ({code})</translation>
    </message>
    <message>
      <source>PDF</source>
      <translation>PDF</translation>
    </message>
    <message>
      <source>Page</source>
      <translation>Бет</translation>
    </message>
    <message>
      <source>Pages of {name} on which no words could be made out: {pages}.</source>
      <translation>«{name}» файлының сөздері танылмаған беттері: {pages}.</translation>
    </message>
    <message>
      <source>Pages of {name} recognised from their pictures, so a word may be wrong: {pages}.</source>
      <translation>«{name}» файлының суреттен танылған беттері (қате болуы мүмкін): {pages}.</translation>
    </message>
    <message>
      <source>Plain text</source>
      <translation>Кәдімгі мәтін</translation>
    </message>
    <message>
      <source>Portuguese</source>
      <translation>Португал тілі</translation>
    </message>
    <message>
      <source>PowerPoint presentation</source>
      <translation>PowerPoint презентациясы</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Дәлдік</translation>
    </message>
    <message>
      <source>Precision and recall of sentences, in one figure.</source>
      <translation>Сөйлемдер бойынша дәлдік пен толықтық, бір санмен.</translation>
    </message>
    <message>
      <source>Precision and recall of word pairs, in one figure.</source>
      <translation>Сөз жұптары бойынша дәлдік пен толықтық, бір санмен.</translation>
    </message>
    <message>
      <source>Precision and recall of words in the same order, in one figure.</source>
      <translation>Реті бірдей сөздер бойынша дәлдік пен толықтық, бір санмен.</translation>
    </message>
    <message>
      <source>Precision and recall of words, in one figure.</source>
      <translation>Сөздер бойынша дәлдік пен толықтық, бір санмен.</translation>
    </message>
    <message>
      <source>Put it back at {path}.</source>
      <translation>Оны орнына қайтарыңыз: {path}.</translation>
    </message>
    <message>
      <source>ROUGE-1 F</source>
      <translation>ROUGE-1: F-өлшем</translation>
    </message>
    <message>
      <source>ROUGE-1 precision</source>
      <translation>ROUGE-1: дәлдік</translation>
    </message>
    <message>
      <source>ROUGE-1 recall</source>
      <translation>ROUGE-1: толықтық</translation>
    </message>
    <message>
      <source>ROUGE-2 F</source>
      <translation>ROUGE-2: F-өлшем</translation>
    </message>
    <message>
      <source>ROUGE-2 precision</source>
      <translation>ROUGE-2: дәлдік</translation>
    </message>
    <message>
      <source>ROUGE-2 recall</source>
      <translation>ROUGE-2: толықтық</translation>
    </message>
    <message>
      <source>ROUGE-L F</source>
      <translation>ROUGE-L: F-өлшем</translation>
    </message>
    <message>
      <source>ROUGE-L precision</source>
      <translation>ROUGE-L: дәлдік</translation>
    </message>
    <message>
      <source>ROUGE-L recall</source>
      <translation>ROUGE-L: толықтық</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>Орын</translation>
    </message>
    <message>
      <source>Ranking the sentences…</source>
      <translation>Сөйлемдер бағалануда…</translation>
    </message>
    <message>
      <source>Reading {name}…</source>
      <translation>Оқылуда: {name}…</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Толықтық</translation>
    </message>
    <message>
      <source>Recognising the scanned pages of {name}…</source>
      <translation>«{name}» файлының сканерленген беттері танылуда…</translation>
    </message>
    <message>
      <source>Repetition</source>
      <translation>Қайталану</translation>
    </message>
    <message>
      <source>Rich text</source>
      <translation>RTF мәтіні</translation>
    </message>
    <message>
      <source>Richest in meaning (Lesk)</source>
      <translation>Мағынаға бай (Леск)</translation>
    </message>
    <message>
      <source>Rules and themes (Fuzzy logic with LSA)</source>
      <translation>Ережелер мен желілер (LSA қоса)</translation>
    </message>
    <message>
      <source>Rules of thumb (Fuzzy logic)</source>
      <translation>Ережелер (айқын емес логика)</translation>
    </message>
    <message>
      <source>Russian</source>
      <translation>Орыс тілі</translation>
    </message>
    <message>
      <source>Save a copy without its pictures, or open it in parts.</source>
      <translation>Суретсіз көшірмесін сақтаңыз немесе бөліп ашыңыз.</translation>
    </message>
    <message>
      <source>Save its text in a new file, or open it in parts.</source>
      <translation>Мәтінін жаңа файлға сақтаңыз немесе бөліп ашыңыз.</translation>
    </message>
    <message>
      <source>Save the page from your browser, and open that file.</source>
      <translation>Бетті браузерден сақтап, сол файлды ашыңыз.</translation>
    </message>
    <message>
      <source>Saving {name}…</source>
      <translation>Сақталуда: {name}…</translation>
    </message>
    <message>
      <source>Scanned pages of {name} were not read: {pages}. Install Tesseract ({where}) to read them.</source>
      <translation>«{name}» файлының сканерленген беттері оқылмады: {pages}. Оларды оқу үшін Tesseract орнатыңыз ({where}).</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Ұпай</translation>
    </message>
    <message>
      <source>Scores as a spreadsheet (CSV)</source>
      <translation>Ұпайлар кестесі (CSV)</translation>
    </message>
    <message>
      <source>Sections missing from {name}: {count}</source>
      <translation>«{name}» кітабында жетіспейтін бөлімдер: {count}</translation>
    </message>
    <message>
      <source>Sentence</source>
      <translation>Сөйлем</translation>
    </message>
    <message>
      <source>Shared rare phrases (BM25)</source>
      <translation>Ортақ сирек тіркестер (BM25)</translation>
    </message>
    <message>
      <source>Skimlight has no word lists for this language ({code}), so results are rougher.</source>
      <translation>Бұл тілге ({code}) арналған сөз тізімдері жоқ, сондықтан нәтиженің дәлдігі төмендеу.</translation>
    </message>
    <message>
      <source>Skimlight is not allowed to read {name}.</source>
      <translation>«{name}» файлын оқуға рұқсат жоқ.</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Дереккөз</translation>
    </message>
    <message>
      <source>Source: {name}</source>
      <translation>Дереккөз: {name}</translation>
    </message>
    <message>
      <source>Spanish</source>
      <translation>Испан тілі</translation>
    </message>
    <message>
      <source>Split it into parts, and summarize one at a time.</source>
      <translation>Оны бөліктерге бөліп, бір-бірден түйіндеңіз.</translation>
    </message>
    <message>
      <source>Subtitles</source>
      <translation>Субтитрлер</translation>
    </message>
    <message>
      <source>Summarizing the files…</source>
      <translation>Файлдар түйінделуде…</translation>
    </message>
    <message>
      <source>Summary as Markdown</source>
      <translation>Түйін: Markdown</translation>
    </message>
    <message>
      <source>Summary as a Word document</source>
      <translation>Түйін: Word құжаты</translation>
    </message>
    <message>
      <source>Summary as a web page</source>
      <translation>Түйін: веб-бет</translation>
    </message>
    <message>
      <source>Summary as plain text</source>
      <translation>Түйін: кәдімгі мәтін</translation>
    </message>
    <message>
      <source>Text and scores for programs (JSON)</source>
      <translation>Бағдарламаларға арналған мәтін мен ұпайлар (JSON)</translation>
    </message>
    <message>
      <source>Text {number}</source>
      <translation>{number}-мәтін</translation>
    </message>
    <message>
      <source>That part has no body text, so the whole is summarized.</source>
      <translation>Бұл бөлікте негізгі мәтін жоқ, сондықтан бүкіл құжат түйінделді.</translation>
    </message>
    <message>
      <source>That password does not open {name}.</source>
      <translation>Бұл құпиясөз «{name}» файлын ашпайды.</translation>
    </message>
    <message>
      <source>The disk is full. Free some space, or choose another disk.</source>
      <translation>Диск толы. Орын босатыңыз немесе басқа диск таңдаңыз.</translation>
    </message>
    <message>
      <source>The download or copy was probably cut short. Fetch it again.</source>
      <translation>Жүктеу не көшіру үзіліп қалған сияқты. Файлды қайта алыңыз.</translation>
    </message>
    <message>
      <source>The end of {name} is missing, so some text may be too.</source>
      <translation>«{name}» файлының соңы жоқ, сондықтан мәтін толық болмауы мүмкін.</translation>
    </message>
    <message>
      <source>The file or its folder is read-only, or another program has it open. Choose another place.</source>
      <translation>Файл не оның қалтасы тек оқуға арналған немесе файл басқа бағдарламада ашық. Басқа орын таңдаңыз.</translation>
    </message>
    <message>
      <source>The name is too long. Choose a shorter one.</source>
      <translation>Аты тым ұзын. Қысқарақ ат таңдаңыз.</translation>
    </message>
    <message>
      <source>The next sentence needs it to make sense.</source>
      <translation>Онсыз келесі сөйлем түсініксіз.</translation>
    </message>
    <message>
      <source>The opening (Lead)</source>
      <translation>Мәтіннің басы (лид)</translation>
    </message>
    <message>
      <source>The original, {name}, has been moved or cannot be read.</source>
      <translation>«{name}» түпнұсқасы жылжытылған немесе оқылмайды.</translation>
    </message>
    <message>
      <source>The pasted text</source>
      <translation>Қойылған мәтін</translation>
    </message>
    <message>
      <source>The same distance on a scale that ends at 0.69.</source>
      <translation>Дәл сол алшақтық, ең үлкен мәні 0,69 болатын шкалада.</translation>
    </message>
    <message>
      <source>The same share in the whole text, which a good summary exceeds.</source>
      <translation>Бүкіл мәтіндегі дәл сол үлес; жақсы түйінде ол жоғарырақ.</translation>
    </message>
    <message>
      <source>The share of the reference's word pairs that the summary has too.</source>
      <translation>Үлгідегі сөз жұптарының түйінде де бар үлесі.</translation>
    </message>
    <message>
      <source>The share of the reference's words that the summary has in the same order.</source>
      <translation>Үлгі сөздерінің түйінде сол ретпен кездесетін үлесі.</translation>
    </message>
    <message>
      <source>The share of the reference's words that the summary has too.</source>
      <translation>Үлгі сөздерінің түйінде де бар үлесі.</translation>
    </message>
    <message>
      <source>The share of the summary's sentences that you picked too.</source>
      <translation>Түйін сөйлемдерінің сіз де таңдаған үлесі.</translation>
    </message>
    <message>
      <source>The share of the summary's word pairs that the reference has too.</source>
      <translation>Түйіндегі сөз жұптарының үлгіде де бар үлесі.</translation>
    </message>
    <message>
      <source>The share of the summary's words and phrases that are keywords.</source>
      <translation>Түйіндегі сөздер мен тіркестер ішіндегі кілт сөздердің үлесі.</translation>
    </message>
    <message>
      <source>The share of the summary's words that the reference has in the same order.</source>
      <translation>Түйін сөздерінің үлгіде сол ретпен кездесетін үлесі.</translation>
    </message>
    <message>
      <source>The share of the summary's words that the reference has too.</source>
      <translation>Түйін сөздерінің үлгіде де бар үлесі.</translation>
    </message>
    <message>
      <source>The share of the text's dates and figures that are kept; 0 if it has none.</source>
      <translation>Мәтіндегі күндер мен сандардың түйінге кірген үлесі; олар жоқ болса, 0.</translation>
    </message>
    <message>
      <source>The share of the text's different words that the summary uses.</source>
      <translation>Мәтіндегі әртүрлі сөздердің түйінде кездесетін үлесі.</translation>
    </message>
    <message>
      <source>The share of the text's topics that have a sentence in the summary.</source>
      <translation>Түйінде кемінде бір сөйлемі бар тақырыптардың үлесі.</translation>
    </message>
    <message>
      <source>The share of your sentences that are in the summary.</source>
      <translation>Сіз таңдаған сөйлемдердің түйінге кірген үлесі.</translation>
    </message>
    <message>
      <source>The summary's words as a share of the text's.</source>
      <translation>Түйіндегі сөз санының мәтіндегі сөз санына қатынасы.</translation>
    </message>
    <message>
      <source>The system says: {reason}.</source>
      <translation>Жүйе хабары: {reason}.</translation>
    </message>
    <message>
      <source>The text</source>
      <translation>Мәтін</translation>
    </message>
    <message>
      <source>The text has little or no punctuation, so it was cut into stretches of a few lines.</source>
      <translation>Мәтінде тыныс белгілері жоқтың қасы, сондықтан ол бірнеше жолдық үзінділерге бөлінді.</translation>
    </message>
    <message>
      <source>The text is too short to shorten.</source>
      <translation>Мәтін тым қысқа, қысқартуға келмейді.</translation>
    </message>
    <message>
      <source>The text of these documents together</source>
      <translation>Осы құжаттардың жалпы мәтіні</translation>
    </message>
    <message>
      <source>The work on it stopped abruptly. It may be damaged, or too large.</source>
      <translation>Өңдеу кенет үзілді. Файл бүлінген не тым үлкен болуы мүмкін.</translation>
    </message>
    <message>
      <source>There is no text to summarize.</source>
      <translation>Түйіндейтін мәтін жоқ.</translation>
    </message>
    <message>
      <source>There is not enough memory. Close other programs, or split the file.</source>
      <translation>Жад жеткіліксіз. Басқа бағдарламаларды жабыңыз немесе файлды бөліңіз.</translation>
    </message>
    <message>
      <source>There is nothing there to summarize.</source>
      <translation>Онда түйіндейтін ештеңе жоқ.</translation>
    </message>
    <message>
      <source>This is a fault in Skimlight ({detail}).</source>
      <translation>Бұл — Skimlight қатесі ({detail}).</translation>
    </message>
    <message>
      <source>This method could not tell the sentences apart: all score the same.</source>
      <translation>Бұл әдіс сөйлемдерді ажырата алмады: бәрінің ұпайы бірдей.</translation>
    </message>
    <message>
      <source>This text's language is {language}: choose another method.</source>
      <translation>Бұл мәтіннің тілі: {language}. Басқа әдіс таңдаңыз.</translation>
    </message>
    <message>
      <source>Topics covered (retention)</source>
      <translation>Тақырып қамтылуы</translation>
    </message>
    <message>
      <source>Update Skimlight to open it.</source>
      <translation>Оны ашу үшін Skimlight бағдарламасын жаңартыңыз.</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Мәні</translation>
    </message>
    <message>
      <source>Web page</source>
      <translation>Веб-бет</translation>
    </message>
    <message>
      <source>Word 97–2003 document</source>
      <translation>Word 97–2003 құжаты</translation>
    </message>
    <message>
      <source>Word document</source>
      <translation>Word құжаты</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>Сөз саны</translation>
    </message>
    <message>
      <source>Words covered</source>
      <translation>Сөз қамтылуы</translation>
    </message>
    <message>
      <source>Working…</source>
      <translation>Орындалуда…</translation>
    </message>
    <message>
      <source>Writing…</source>
      <translation>Жазылуда…</translation>
    </message>
    <message>
      <source>You chose to drop it.</source>
      <translation>Оны өзіңіз алып тастадыңыз.</translation>
    </message>
    <message>
      <source>You chose to keep it.</source>
      <translation>Оны өзіңіз қалдырдыңыз.</translation>
    </message>
    <message>
      <source>a Kindle book</source>
      <translation>Kindle кітабы</translation>
    </message>
    <message>
      <source>a PowerPoint 97–2003 presentation</source>
      <translation>PowerPoint 97–2003 презентациясы</translation>
    </message>
    <message>
      <source>a document from Word 95 or earlier</source>
      <translation>Word 95 не одан ескі нұсқаның құжаты</translation>
    </message>
    <message>
      <source>a document in XML</source>
      <translation>XML құжаты</translation>
    </message>
    <message>
      <source>a message in Outlook's own format</source>
      <translation>Outlook пішіміндегі хат</translation>
    </message>
    <message>
      <source>a picture</source>
      <translation>сурет</translation>
    </message>
    <message>
      <source>a program</source>
      <translation>бағдарлама</translation>
    </message>
    <message>
      <source>a recording</source>
      <translation>дыбыс не бейне жазбасы</translation>
    </message>
    <message>
      <source>a spreadsheet</source>
      <translation>электрондық кесте</translation>
    </message>
    <message>
      <source>adds to the better sentences</source>
      <translation>үздік сөйлемдерді толықтырады</translation>
    </message>
    <message>
      <source>an OpenDocument presentation</source>
      <translation>OpenDocument презентациясы</translation>
    </message>
    <message>
      <source>an archive of other files</source>
      <translation>файлдар мұрағаты</translation>
    </message>
    <message>
      <source>belongs to the acknowledgments</source>
      <translation>алғыс бөліміне жатады</translation>
    </message>
    <message>
      <source>belongs to the author's own summary</source>
      <translation>автордың өз түйініне кіреді</translation>
    </message>
    <message>
      <source>brings words that the summary is short of</source>
      <translation>түйінге жетпейтін сөздерді қосады</translation>
    </message>
    <message>
      <source>carries the leading themes</source>
      <translation>жетекші желілерді қамтиды</translation>
    </message>
    <message>
      <source>comes early</source>
      <translation>мәтіннің басына жақын</translation>
    </message>
    <message>
      <source>comes early in a short text</source>
      <translation>қысқа мәтіннің басында тұр</translation>
    </message>
    <message>
      <source>comes early in its paragraph</source>
      <translation>абзацтың басына жақын</translation>
    </message>
    <message>
      <source>does well by the rules of thumb</source>
      <translation>ережелер бойынша жоғары бағаланды</translation>
    </message>
    <message>
      <source>echoes the title</source>
      <translation>атаумен үндеседі</translation>
    </message>
    <message>
      <source>gives a financial figure</source>
      <translation>қаржылық көрсеткіш келтіреді</translation>
    </message>
    <message>
      <source>has distinctive words</source>
      <translation>ерекше сөздері бар</translation>
    </message>
    <message>
      <source>has figures</source>
      <translation>сандары бар</translation>
    </message>
    <message>
      <source>has key words close together</source>
      <translation>кілт сөздері жақын тұр</translation>
    </message>
    <message>
      <source>has phrases that recur</source>
      <translation>қайталанатын тіркестері бар</translation>
    </message>
    <message>
      <source>has the key words</source>
      <translation>кілт сөздері бар</translation>
    </message>
    <message>
      <source>has the ten commonest words</source>
      <translation>ең жиі он сөз кездеседі</translation>
    </message>
    <message>
      <source>has words of the title</source>
      <translation>атаудағы сөздер бар</translation>
    </message>
    <message>
      <source>has words of the title and headings</source>
      <translation>атау мен тақырыпша сөздері бар</translation>
    </message>
    <message>
      <source>has words such as “important”, and few such as “perhaps”</source>
      <translation>«маңызды» сияқты сөз бар, «мүмкін» аз</translation>
    </message>
    <message>
      <source>has words whose dictionary definitions echo the text</source>
      <translation>сөздерінің анықтамасы мәтінге үндес</translation>
    </message>
    <message>
      <source>holds a date</source>
      <translation>күні көрсетілген</translation>
    </message>
    <message>
      <source>holds figures</source>
      <translation>сандары бар</translation>
    </message>
    <message>
      <source>holds key phrases</source>
      <translation>кілт тіркестері бар</translation>
    </message>
    <message>
      <source>holds names</source>
      <translation>жалқы есімдері бар</translation>
    </message>
    <message>
      <source>holds words that a summary needs</source>
      <translation>түйінге керек сөздері бар</translation>
    </message>
    <message>
      <source>introduces the main topic</source>
      <translation>басты тақырыпты таныстырады</translation>
    </message>
    <message>
      <source>is about liability</source>
      <translation>жауапкершілік туралы</translation>
    </message>
    <message>
      <source>is about payment</source>
      <translation>төлем туралы</translation>
    </message>
    <message>
      <source>is among the best of a group of like sentences</source>
      <translation>ұқсас сөйлемдер тобында үздік</translation>
    </message>
    <message>
      <source>is long</source>
      <translation>ұзын</translation>
    </message>
    <message>
      <source>is not a full statement</source>
      <translation>аяқталған ойды білдірмейді</translation>
    </message>
    <message>
      <source>is very short, very long or off the subject</source>
      <translation>тым қысқа, ұзын не тақырыптан тыс</translation>
    </message>
    <message>
      <source>is well placed in the text</source>
      <translation>мәтінде көрнекті орында тұр</translation>
    </message>
    <message>
      <source>is worded like a main point</source>
      <translation>негізгі ой сияқты тұжырымдалған</translation>
    </message>
    <message>
      <source>mostly refers to other clauses</source>
      <translation>негізінен басқа тармақтарға сілтейді</translation>
    </message>
    <message>
      <source>nearly repeats a better sentence</source>
      <translation>үздік сөйлемді қайталайды дерлік</translation>
    </message>
    <message>
      <source>only defines a term</source>
      <translation>тек терминді анықтайды</translation>
    </message>
    <message>
      <source>opens its paragraph</source>
      <translation>абзацты бастайды</translation>
    </message>
    <message>
      <source>opens its section</source>
      <translation>бөлімді бастайды</translation>
    </message>
    <message>
      <source>opens or closes a paragraph or the text</source>
      <translation>абзацтың не мәтіннің басы не соңы</translation>
    </message>
    <message>
      <source>repeats words of better sentences</source>
      <translation>үздік сөйлемдер сөзін қайталайды</translation>
    </message>
    <message>
      <source>resembles sentences that many others resemble</source>
      <translation>типті сөйлемдерге ұқсайды</translation>
    </message>
    <message>
      <source>resembles the other sentences</source>
      <translation>басқа сөйлемдерге ұқсайды</translation>
    </message>
    <message>
      <source>rule: both common and distinctive words, so important</source>
      <translation>жиі әрі ерекше сөздер → маңызды</translation>
    </message>
    <message>
      <source>rule: few key words, so unimportant</source>
      <translation>кілт сөз аз → маңызсыз</translation>
    </message>
    <message>
      <source>rule: figures about the main subject, so important</source>
      <translation>басты тақырып сандары → маңызды</translation>
    </message>
    <message>
      <source>rule: high in everything, so important</source>
      <translation>бәрі жоғары → маңызды</translation>
    </message>
    <message>
      <source>rule: long and with key words, so important</source>
      <translation>ұзын, кілт сөзі бар → маңызды</translation>
    </message>
    <message>
      <source>rule: many key words, so important</source>
      <translation>кілт сөз көп → маңызды</translation>
    </message>
    <message>
      <source>rule: much like the rest, so important</source>
      <translation>өзгелерге өте ұқсас → маңызды</translation>
    </message>
    <message>
      <source>rule: opens a paragraph with names and the main subject, so important</source>
      <translation>абзац басы, есім, тақырып → маңызды</translation>
    </message>
    <message>
      <source>rule: opens a paragraph with words of the title, so important</source>
      <translation>абзац басы, атау сөздері → маңызды</translation>
    </message>
    <message>
      <source>rule: some key words, so average</source>
      <translation>кілт сөз біршама → орташа</translation>
    </message>
    <message>
      <source>rule: somewhat like the rest, so average</source>
      <translation>өзгелерге сәл ұқсас → орташа</translation>
    </message>
    <message>
      <source>rule: unlike the rest, so unimportant</source>
      <translation>өзгелерге ұқсамайды → маңызсыз</translation>
    </message>
    <message>
      <source>shares a little with others, which only settles ties</source>
      <translation>аз ұқсастық (тең түскенде шешеді)</translation>
    </message>
    <message>
      <source>shares much wording with other sentences</source>
      <translation>өзгелермен ортақ сөзі көп</translation>
    </message>
    <message>
      <source>shares words with sentences that are well connected themselves</source>
      <translation>байланысы мол сөйлемдермен сөзі ортақ</translation>
    </message>
    <message>
      <source>stands for a further theme</source>
      <translation>қосымша желіні білдіреді</translation>
    </message>
    <message>
      <source>stands for the main theme</source>
      <translation>басты желіні білдіреді</translation>
    </message>
    <message>
      <source>stands in an important passage</source>
      <translation>маңызды үзіндіде тұр</translation>
    </message>
    <message>
      <source>states a duty</source>
      <translation>міндетті белгілейді</translation>
    </message>
    <message>
      <source>takes up room</source>
      <translation>орын алады</translation>
    </message>
    <message>
      <source>uses the text's frequent words</source>
      <translation>мәтіндегі жиі сөздер бар</translation>
    </message>
    <message>
      <source>uses the text's main words</source>
      <translation>мәтіннің басты сөздері бар</translation>
    </message>
    <message>
      <source>{name} could not be read: {reason}.</source>
      <translation>«{name}» оқылмады: {reason}.</translation>
    </message>
    <message>
      <source>{name} could not be summarized.</source>
      <translation>{name}: түйіндеу мүмкін болмады.</translation>
    </message>
    <message>
      <source>{name} could not be written.</source>
      <translation>«{name}» жазылмады.</translation>
    </message>
    <message>
      <source>{name} has no text in it.</source>
      <translation>«{name}» ішінде мәтін жоқ.</translation>
    </message>
    <message>
      <source>{name} has no words that Skimlight can make out.</source>
      <translation>«{name}» файлынан бірде-бір сөз танылмады.</translation>
    </message>
    <message>
      <source>{name} has no words to read.</source>
      <translation>«{name}» ішінде оқитын сөз жоқ.</translation>
    </message>
    <message>
      <source>{name} has parts nested too deeply inside one another to be read.</source>
      <translation>«{name}» оқылмады: бөліктері бір-біріне тым терең кірістірілген.</translation>
    </message>
    <message>
      <source>{name} is a folder, not a document.</source>
      <translation>«{name}» — құжат емес, қалта.</translation>
    </message>
    <message>
      <source>{name} is a kind of form that only Adobe's programs can show.</source>
      <translation>{name} — тек Adobe бағдарламалары көрсете алатын пішін.</translation>
    </message>
    <message>
      <source>{name} is a scan, or its text is scrambled, so it has no text to read.</source>
      <translation>«{name}» — скан немесе мәтіні бұрмаланған, сондықтан оқитын мәтін жоқ.</translation>
    </message>
    <message>
      <source>{name} is a web address, and Skimlight never goes online.</source>
      <translation>{name} — веб-мекенжай, ал Skimlight ешқашан желіге шықпайды.</translation>
    </message>
    <message>
      <source>{name} is damaged, or is not Skimlight's saved work.</source>
      <translation>«{name}» бүлінген немесе Skimlight сақтаған жұмыс емес.</translation>
    </message>
    <message>
      <source>{name} is damaged, so it cannot be read.</source>
      <translation>«{name}» бүлінген, сондықтан оқылмайды.</translation>
    </message>
    <message>
      <source>{name} is empty.</source>
      <translation>«{name}» файлы бос.</translation>
    </message>
    <message>
      <source>{name} is encrypted or locked with a password.</source>
      <translation>«{name}» шифрланған немесе құпиясөзбен қорғалған.</translation>
    </message>
    <message>
      <source>{name} is incomplete: its end is missing.</source>
      <translation>«{name}» толық емес: соңы жоқ.</translation>
    </message>
    <message>
      <source>{name} is larger than {limit} MB, the most that Skimlight opens.</source>
      <translation>«{name}» тым үлкен: Skimlight ең көбі {limit} МБ ашады.</translation>
    </message>
    <message>
      <source>{name} is locked by copy protection (DRM).</source>
      <translation>«{name}» көшіруден қорғалған (DRM).</translation>
    </message>
    <message>
      <source>{name} is locked.</source>
      <translation>«{name}» құпиясөзбен қорғалған.</translation>
    </message>
    <message>
      <source>{name} is not text, nor a document that Skimlight can read.</source>
      <translation>«{name}» — мәтін де, Skimlight оқи алатын құжат та емес.</translation>
    </message>
    <message>
      <source>{name} is not the same as the file that was summarized.</source>
      <translation>«{name}» түйінделген файлдан өзгеше.</translation>
    </message>
    <message>
      <source>{name} is one of the originals, so it was left alone.</source>
      <translation>«{name}» — бастапқы файлдардың бірі, сондықтан ол өзгертілмеді.</translation>
    </message>
    <message>
      <source>{name} is too long: Skimlight reads up to 2 million words or 30 million characters.</source>
      <translation>«{name}» тым ұзын: Skimlight 2 миллион сөзге немесе 30 миллион таңбаға дейін оқиды.</translation>
    </message>
    <message>
      <source>{name} is {kind}, which Skimlight cannot read.</source>
      <translation>«{name}» — {kind}. Skimlight мұндай файлдарды оқымайды.</translation>
    </message>
    <message>
      <source>{name} unpacks to more than Skimlight can hold in memory.</source>
      <translation>«{name}» мұрағаттан шығарылғанда Skimlight жадына сыймайды.</translation>
    </message>
    <message>
      <source>{name} was not found.</source>
      <translation>«{name}» табылмады.</translation>
    </message>
    <message>
      <source>{name} was not opened.</source>
      <translation>«{name}» ашылмады.</translation>
    </message>
    <message>
      <source>{name} was saved by a newer version of Skimlight.</source>
      <translation>«{name}» Skimlight бағдарламасының жаңарақ нұсқасында сақталған.</translation>
    </message>
    <message>
      <source>“{code}” is not a language code that Skimlight knows.</source>
      <translation>Skimlight «{code}» деген тіл кодын білмейді.</translation>
    </message>
    <message>
      <source>“{method}” needs an English dictionary, and so English text.</source>
      <translation>«{method}» әдісі ағылшын сөздігіне сүйенеді, сондықтан оған ағылшынша мәтін керек.</translation>
    </message>
  </context>
  <context>
    <name>measures</name>
    <message>
      <source>Higher is better.</source>
      <translation>Жоғары болғаны жақсы.</translation>
    </message>
    <message>
      <source>Lower is better.</source>
      <translation>Төмен болғаны жақсы.</translation>
    </message>
  </context>
  <context>
    <name>questions</name>
    <message>
      <source>Password</source>
      <translation>Құпиясөз</translation>
    </message>
  </context>
</TS>
