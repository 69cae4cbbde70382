<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en_GB">
  <context>
    <name>floodgui</name>
    <message>
      <source>! or $ at the end of a word was read as *, which stands for any ending.</source>
      <translation>! oder $ am Wortende wurde als * gelesen, das für jede Endung steht.</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;Datei</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Hilfe</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Ansicht</translation>
    </message>
    <message>
      <source>(no text)</source>
      <translation>(ohne Text)</translation>
    </message>
    <message>
      <source>(no title)</source>
      <translation>(ohne Titel)</translation>
    </message>
    <message>
      <source>(none)</source>
      <translation>(keine)</translation>
    </message>
    <message>
      <source>({count} found)</source>
      <translation>({count} gefunden)</translation>
    </message>
    <message>
      <source>* The Check step has a caveat.</source>
      <translation>* Im Schritt „Prüfen“ steht ein Vorbehalt.</translation>
    </message>
    <message>
      <source>03/04/2020 means</source>
      <translation>03/04/2020 heißt</translation>
    </message>
    <message>
      <source>3 April</source>
      <translation>3. April</translation>
    </message>
    <message>
      <source>4 March</source>
      <translation>4. März</translation>
    </message>
    <message>
      <source>A classifier on sentence embeddings ({details}) marked a story as relevant at a score of {theta} or more.</source>
      <translation>Ein Klassifikator auf Satz-Embeddings ({details}) stufte eine Meldung ab einem Score von {theta} als relevant ein.</translation>
    </message>
    <message>
      <source>A colleague labels the same test sample, without seeing your labels.</source>
      <translation>Eine zweite Person kodiert dieselbe Teststichprobe, ohne Ihre Kodierungen zu sehen.</translation>
    </message>
    <message>
      <source>A large language model ({details}) was asked whether a story is relevant.</source>
      <translation>Ein großes Sprachmodell ({details}) wurde gefragt, ob eine Meldung relevant ist.</translation>
    </message>
    <message>
      <source>A line of this file is longer than the limit of {limit} characters. Save the table with one article a row.</source>
      <translation>Eine Zeile dieser Datei ist länger als die erlaubten {limit} Zeichen. Speichern Sie die Tabelle mit einem Artikel je Zeile.</translation>
    </message>
    <message>
      <source>A logistic regression on topic posteriors, words and the passages around the keywords ({details}) marked a story as relevant at a score of {theta} or more.</source>
      <translation>Eine logistische Regression auf Themenanteilen, Wörtern und den Textstellen um die Suchwörter ({details}) stufte eine Meldung ab einem Score von {theta} als relevant ein.</translation>
    </message>
    <message>
      <source>A model needs at least 2 topics. Choose more topics.</source>
      <translation>Ein Modell braucht mindestens 2 Themen. Wählen Sie mehr Themen.</translation>
    </message>
    <message>
      <source>A model on a server cannot be fine-tuned.</source>
      <translation>Ein Modell auf einem Server lässt sich nicht nachtrainieren.</translation>
    </message>
    <message>
      <source>A model that you run with Ollama, LM Studio or llama.cpp reads each of the {count} stories. Its answers are saved, so you can cancel and carry on later.</source>
      <translation>Ein Modell, das Sie mit Ollama, LM Studio oder llama.cpp betreiben, liest jede der {count} Meldungen. Die Antworten werden gespeichert: Sie können abbrechen und später fortfahren.</translation>
    </message>
    <message>
      <source>A project needs at least one query.</source>
      <translation>Ein Projekt braucht mindestens eine Abfrage.</translation>
    </message>
    <message>
      <source>A quotation mark is missing. Put one before and one after each phrase.</source>
      <translation>Ein Anführungszeichen fehlt. Setzen Sie je eines vor und hinter jede Wortgruppe.</translation>
    </message>
    <message>
      <source>A random sample that the filter never learns from. Only these give figures for a paper.</source>
      <translation>Eine Zufallsstichprobe, aus der der Filter nie lernt. Nur sie liefert Werte für eine Publikation.</translation>
    </message>
    <message>
      <source>A real event of this kind: {keywords}</source>
      <translation>Ein echtes Ereignis dieser Art: {keywords}</translation>
    </message>
    <message>
      <source>A search for “Flut” also finds floodlights and floods of complaints. floodgui keeps the articles about real events, tells you how well that worked, and saves them for Excel.</source>
      <translation>Wer nach „Flut“ sucht, findet auch Flutlicht und Klagefluten. floodgui behält die Artikel über echte Ereignisse, sagt Ihnen, wie gut das gelungen ist, und speichert sie für Excel.</translation>
    </message>
    <message>
      <source>A sentence model turns each article into numbers, and learns from your training labels.</source>
      <translation>Ein Satzmodell übersetzt jeden Artikel in Zahlen und lernt aus Ihren Trainingskodierungen.</translation>
    </message>
    <message>
      <source>A sheet spans more than the limit of 100 million cells. Delete stray cells far from the table, or save it as CSV.</source>
      <translation>Ein Tabellenblatt umfasst mehr als die erlaubten 100 Millionen Zellen. Löschen Sie verirrte Zellen weit abseits der Tabelle oder speichern Sie es als CSV.</translation>
    </message>
    <message>
      <source>A story is an article with its reprints.</source>
      <translation>Eine Meldung ist ein Artikel samt seinen Nachdrucken.</translation>
    </message>
    <message>
      <source>A topic is a group of words that occur together. Tick the topics that are about your hazard.</source>
      <translation>Ein Thema ist eine Gruppe von Wörtern, die gemeinsam auftreten. Haken Sie die Themen zu Ihrer Naturgefahr an.</translation>
    </message>
    <message>
      <source>AND was read as OR: your database has already applied it. Each word is a keyword.</source>
      <translation>UND (AND) wurde als ODER gelesen: Ihre Datenbank hat es schon angewandt. Jedes Wort ist ein Suchwort.</translation>
    </message>
    <message>
      <source>About floodgui</source>
      <translation>Über floodgui</translation>
    </message>
    <message>
      <source>Across</source>
      <translation>Waagerecht</translation>
    </message>
    <message>
      <source>Add a folder</source>
      <translation>Ordner hinzufügen</translation>
    </message>
    <message>
      <source>Add a folder…</source>
      <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
      <source>Add files</source>
      <translation>Dateien hinzufügen</translation>
    </message>
    <message>
      <source>Add files…</source>
      <translation>Dateien hinzufügen…</translation>
    </message>
    <message>
      <source>Add the excluded articles</source>
      <translation>Auch ausgeschlossene Artikel</translation>
    </message>
    <message>
      <source>Add the files from your news database, and check that every article has arrived.</source>
      <translation>Fügen Sie die Dateien aus Ihrer Pressedatenbank hinzu und prüfen Sie, ob alle Artikel da sind.</translation>
    </message>
    <message>
      <source>Add to them too</source>
      <translation>Auch dort hinzufügen</translation>
    </message>
    <message>
      <source>After filtering</source>
      <translation>Nach dem Filtern</translation>
    </message>
    <message>
      <source>After removing duplicates (n = {duplicates}) and articles outside our limits (n = {others}), {left} articles remained, which formed {stories} stories.</source>
      <translation>Nach Entfernen von Dubletten (n = {duplicates}) und von Artikeln außerhalb unserer Kriterien (n = {others}) blieben {left} Artikel, die {stories} Meldungen bildeten.</translation>
    </message>
    <message>
      <source>All articles</source>
      <translation>Alle Artikel</translation>
    </message>
    <message>
      <source>All queries</source>
      <translation>Alle Abfragen</translation>
    </message>
    <message>
      <source>All sources</source>
      <translation>Alle Quellen</translation>
    </message>
    <message>
      <source>All training labels say “not relevant”, so tuning cannot learn what to keep. Label more articles, until some are relevant.</source>
      <translation>Alle Trainingskodierungen lauten „nicht relevant“, daher kann die Optimierung nicht lernen, was zu behalten ist. Kodieren Sie weiter, bis einige Artikel relevant sind.</translation>
    </message>
    <message>
      <source>All training labels say “relevant”, so tuning cannot learn what to drop. Label more articles, until some are not relevant.</source>
      <translation>Alle Trainingskodierungen lauten „relevant“, daher kann die Optimierung nicht lernen, was zu verwerfen ist. Kodieren Sie weiter, bis einige Artikel nicht relevant sind.</translation>
    </message>
    <message>
      <source>Another classifier decided. These topics describe the articles.</source>
      <translation>Ein anderer Klassifikator hat entschieden. Diese Themen beschreiben die Artikel.</translation>
    </message>
    <message>
      <source>Another classifier decides at present, so ticks change nothing.</source>
      <translation>Zurzeit entscheidet ein anderer Klassifikator, die Haken ändern also nichts.</translation>
    </message>
    <message>
      <source>Any one ticked topic reaches θ</source>
      <translation>Eines der angehakten Themen erreicht θ</translation>
    </message>
    <message>
      <source>Appearance</source>
      <translation>Erscheinungsbild</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>Anwenden</translation>
    </message>
    <message>
      <source>Archives lie more than {limit} deep in this file. Unpack it yourself first.</source>
      <translation>In dieser Datei sind Archive mehr als {limit}-fach verschachtelt. Entpacken Sie sie zuerst selbst.</translation>
    </message>
    <message>
      <source>Article</source>
      <translation>Artikel</translation>
    </message>
    <message>
      <source>Articles</source>
      <translation>Artikel</translation>
    </message>
    <message>
      <source>Articles read</source>
      <translation>Gelesene Artikel</translation>
    </message>
    <message>
      <source>Articles that this classifier has not decided: {count}. Run it again under Check, Compare.</source>
      <translation>Artikel, die dieser Klassifikator nicht entschieden hat: {count}. Führen Sie ihn unter „Prüfen“, „Vergleichen“ erneut aus.</translation>
    </message>
    <message>
      <source>Articles to label</source>
      <translation>Artikel zum Kodieren</translation>
    </message>
    <message>
      <source>Articles were read from several sheets: {sheets}.</source>
      <translation>Artikel wurden aus mehreren Tabellenblättern gelesen: {sheets}.</translation>
    </message>
    <message>
      <source>Articles whose only keyword hits were word forms that we had ruled out were excluded (n = {count}).</source>
      <translation>Artikel, deren einzige Suchworttreffer von uns abgewählte Wortformen waren, wurden ausgeschlossen (n = {count}).</translation>
    </message>
    <message>
      <source>Articles with a ticked form: {ticked}.  With unticked forms only, excluded: {unticked}.  With no keyword, scored like the rest: {none}.</source>
      <translation>Artikel mit angehakter Form: {ticked}.  Nur mit abgewählten Formen, ausgeschlossen: {unticked}.  Ohne Suchwort, normal bewertet: {none}.</translation>
    </message>
    <message>
      <source>Articles: {kept} kept, {dropped} dropped</source>
      <translation>Artikel: {kept} behalten, {dropped} verworfen</translation>
    </message>
    <message>
      <source>Articles: {kept} kept, {dropped} dropped, {not_scored} not scored</source>
      <translation>Artikel: {kept} behalten, {dropped} verworfen, {not_scored} nicht bewertet</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>Wie das System</translation>
    </message>
    <message>
      <source>Ask only about the stories nearest θ, and let the topics decide the rest:</source>
      <translation>Nur zu den Meldungen nahe θ fragen, sonst entscheiden die Themen:</translation>
    </message>
    <message>
      <source>Ask the model</source>
      <translation>Modell fragen</translation>
    </message>
    <message>
      <source>Asking about story {number} of {count}</source>
      <translation>Frage zu Meldung {number} von {count}</translation>
    </message>
    <message>
      <source>Attention over time</source>
      <translation>Aufmerksamkeit im Zeitverlauf</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automatisch</translation>
    </message>
    <message>
      <source>Back to automatic</source>
      <translation>Wieder automatisch</translation>
    </message>
    <message>
      <source>Balanced precision and recall</source>
      <translation>Precision und Recall ausgewogen</translation>
    </message>
    <message>
      <source>Before filtering</source>
      <translation>Vor dem Filtern</translation>
    </message>
    <message>
      <source>Best F1</source>
      <translation>Bestes F1</translation>
    </message>
    <message>
      <source>Brackets were ignored, except to see what belongs to a NOT.</source>
      <translation>Klammern wurden nur beachtet, um zu erkennen, was zu einem NICHT (NOT) gehört.</translation>
    </message>
    <message>
      <source>Bring back</source>
      <translation>Zurückholen</translation>
    </message>
    <message>
      <source>Bring back the removed queries.</source>
      <translation>Die entfernten Abfragen zurückholen.</translation>
    </message>
    <message>
      <source>By day</source>
      <translation>Nach Tag</translation>
    </message>
    <message>
      <source>By month</source>
      <translation>Nach Monat</translation>
    </message>
    <message>
      <source>By source</source>
      <translation>Nach Quelle</translation>
    </message>
    <message>
      <source>By week</source>
      <translation>Nach Woche</translation>
    </message>
    <message>
      <source>By year</source>
      <translation>Nach Jahr</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Candidate</source>
      <translation>Kandidat</translation>
    </message>
    <message>
      <source>Candidates</source>
      <translation>Kandidaten</translation>
    </message>
    <message>
      <source>Change the cleaning</source>
      <translation>Bereinigung ändern</translation>
    </message>
    <message>
      <source>Change the coding rule</source>
      <translation>Kodierregel ändern</translation>
    </message>
    <message>
      <source>Change the decision rule</source>
      <translation>Entscheidungsregel ändern</translation>
    </message>
    <message>
      <source>Change the keywords</source>
      <translation>Suchwörter ändern</translation>
    </message>
    <message>
      <source>Change the language</source>
      <translation>Sprache ändern</translation>
    </message>
    <message>
      <source>Change the method</source>
      <translation>Methode ändern</translation>
    </message>
    <message>
      <source>Change the prompt</source>
      <translation>Prompt ändern</translation>
    </message>
    <message>
      <source>Change the training settings</source>
      <translation>Trainingseinstellungen ändern</translation>
    </message>
    <message>
      <source>Change the word settings</source>
      <translation>Worteinstellungen ändern</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>Prüfen</translation>
    </message>
    <message>
      <source>Check the columns</source>
      <translation>Spalten prüfen</translation>
    </message>
    <message>
      <source>Choose a folder…</source>
      <translation>Ordner wählen…</translation>
    </message>
    <message>
      <source>Choose a hazard</source>
      <translation>Naturgefahr wählen</translation>
    </message>
    <message>
      <source>Choose a hazard, or type keywords above.</source>
      <translation>Wählen Sie oben eine Naturgefahr oder geben Sie Suchwörter ein.</translation>
    </message>
    <message>
      <source>Choose a model</source>
      <translation>Modell wählen</translation>
    </message>
    <message>
      <source>Choose the column that holds the articles' text.</source>
      <translation>Wählen Sie die Spalte mit dem Text der Artikel.</translation>
    </message>
    <message>
      <source>Choosing the topics</source>
      <translation>Die Themen werden gewählt</translation>
    </message>
    <message>
      <source>Choosing the words for the topics</source>
      <translation>Wörter für die Themen werden gewählt</translation>
    </message>
    <message>
      <source>Chosen topics</source>
      <translation>Gewählte Themen</translation>
    </message>
    <message>
      <source>Classifier</source>
      <translation>Klassifikator</translation>
    </message>
    <message>
      <source>Classifiers</source>
      <translation>Klassifikatoren</translation>
    </message>
    <message>
      <source>Cleaning ({count} removed)</source>
      <translation>Bereinigung ({count} entfernt)</translation>
    </message>
    <message>
      <source>Click a dot, or an article in the lists, to read it.</source>
      <translation>Klicken Sie auf einen Punkt oder einen Artikel in den Listen, um ihn zu lesen.</translation>
    </message>
    <message>
      <source>Click a line on the left.</source>
      <translation>Klicken Sie links auf eine Zeile.</translation>
    </message>
    <message>
      <source>Click a line that stands once in every article, at its start or at its end.</source>
      <translation>Klicken Sie auf eine Zeile, die in jedem Artikel einmal steht, am Anfang oder am Ende.</translation>
    </message>
    <message>
      <source>Click a word form to see it in its articles.</source>
      <translation>Klicken Sie auf eine Wortform, um sie in ihren Artikeln zu sehen.</translation>
    </message>
    <message>
      <source>Click an article to read it.</source>
      <translation>Klicken Sie auf einen Artikel, um ihn zu lesen.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Close the project</source>
      <translation>Projekt schließen</translation>
    </message>
    <message>
      <source>Coding rule: {rule}</source>
      <translation>Kodierregel: {rule}</translation>
    </message>
    <message>
      <source>Coherence</source>
      <translation>Kohärenz</translation>
    </message>
    <message>
      <source>Coherence (mean NPMI)</source>
      <translation>Kohärenz (mittlere NPMI)</translation>
    </message>
    <message>
      <source>Coherence: how well each topic's top words go together, from −1 to 1.</source>
      <translation>Kohärenz: wie gut die wichtigsten Wörter jedes Themas zusammenpassen, von −1 bis 1.</translation>
    </message>
    <message>
      <source>Cold wave</source>
      <translation>Kältewelle</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Vergleichen</translation>
    </message>
    <message>
      <source>Comparing models, topics and θ</source>
      <translation>Modelle, Themen und θ werden verglichen</translation>
    </message>
    <message>
      <source>Confusion matrix</source>
      <translation>Konfusionsmatrix</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>Inhalt</translation>
    </message>
    <message>
      <source>Copy the details</source>
      <translation>Details kopieren</translation>
    </message>
    <message>
      <source>Correct any column that floodgui got wrong. All other columns go into the export too.</source>
      <translation>Berichtigen Sie falsch erkannte Spalten. Alle übrigen Spalten kommen ebenfalls in den Export.</translation>
    </message>
    <message>
      <source>Correct the columns…</source>
      <translation>Spalten berichtigen…</translation>
    </message>
    <message>
      <source>Could not be scored</source>
      <translation>Nicht bewertbar</translation>
    </message>
    <message>
      <source>Could not be scored: {count}. An Excel workbook lists them on a sheet of their own.</source>
      <translation>Nicht bewertbar: {count}. In einer Excel-Arbeitsmappe stehen sie auf einem eigenen Blatt.</translation>
    </message>
    <message>
      <source>Count stories once</source>
      <translation>Meldungen nur einmal</translation>
    </message>
    <message>
      <source>Counted</source>
      <translation>Gezählt</translation>
    </message>
    <message>
      <source>Counting the keywords</source>
      <translation>Die Suchwörter werden gezählt</translation>
    </message>
    <message>
      <source>Counts</source>
      <translation>Fallzahlen</translation>
    </message>
    <message>
      <source>Cross-validated on your {count} training labels: F1 {refined}, against {topics} for topics and θ. That is a guide, not a test result.</source>
      <translation>Kreuzvalidiert an Ihren {count} Trainingskodierungen: F1 {refined}, gegenüber {topics} mit Themen und θ. Das ist ein Anhaltspunkt, kein Testergebnis.</translation>
    </message>
    <message>
      <source>Cross-validated: each label is judged by a classifier that has not seen it.</source>
      <translation>Kreuzvalidiert: Jede Kodierung wird von einem Klassifikator beurteilt, der sie nicht gesehen hat.</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Dunkel</translation>
    </message>
    <message>
      <source>Database</source>
      <translation>Datenbank</translation>
    </message>
    <message>
      <source>Database query</source>
      <translation>Suchanfrage</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Datum</translation>
    </message>
    <message>
      <source>Date of the search</source>
      <translation>Datum der Recherche</translation>
    </message>
    <message>
      <source>Decide by hand</source>
      <translation>Von Hand entscheiden</translation>
    </message>
    <message>
      <source>Decision rule</source>
      <translation>Entscheidungsregel</translation>
    </message>
    <message>
      <source>Describe the search</source>
      <translation>Recherche beschreiben</translation>
    </message>
    <message>
      <source>Details of the method</source>
      <translation>Einzelheiten der Methode</translation>
    </message>
    <message>
      <source>Detect</source>
      <translation>Erkennen</translation>
    </message>
    <message>
      <source>Detected: {language}</source>
      <translation>Erkannt: {language}</translation>
    </message>
    <message>
      <source>Differences</source>
      <translation>Abweichungen</translation>
    </message>
    <message>
      <source>Distances between words ({found}) were ignored. Each word is a keyword.</source>
      <translation>Wortabstände ({found}) wurden übergangen. Jedes Wort ist ein Suchwort.</translation>
    </message>
    <message>
      <source>Document number</source>
      <translation>Dokumentnummer</translation>
    </message>
    <message>
      <source>Double-click a name to change it.</source>
      <translation>Doppelklicken Sie auf einen Namen, um ihn zu ändern.</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>Herunterladen</translation>
    </message>
    <message>
      <source>Downloading the model</source>
      <translation>Das Modell wird heruntergeladen</translation>
    </message>
    <message>
      <source>Draw a fresh sample</source>
      <translation>Neue Stichprobe ziehen</translation>
    </message>
    <message>
      <source>Draw a fresh sample…</source>
      <translation>Neue Stichprobe ziehen…</translation>
    </message>
    <message>
      <source>Drop</source>
      <translation>Verwerfen</translation>
    </message>
    <message>
      <source>Drop duplicates</source>
      <translation>Dubletten entfernen</translation>
    </message>
    <message>
      <source>Drop it, whatever its score.</source>
      <translation>Verwerfen, gleich welcher Score.</translation>
    </message>
    <message>
      <source>Drop your files here</source>
      <translation>Ziehen Sie Ihre Dateien hierher</translation>
    </message>
    <message>
      <source>Dropped</source>
      <translation>Verworfen</translation>
    </message>
    <message>
      <source>Dropped by hand</source>
      <translation>Von Hand verworfen</translation>
    </message>
    <message>
      <source>Dropped, but labelled relevant</source>
      <translation>Verworfen, aber als relevant kodiert</translation>
    </message>
    <message>
      <source>Drought</source>
      <translation>Dürre</translation>
    </message>
    <message>
      <source>Duplicate</source>
      <translation>Dublette</translation>
    </message>
    <message>
      <source>Each dot is a story: an article with its reprints. Drag the line θ until the relevant ones lie above it.</source>
      <translation>Jeder Punkt ist eine Meldung: ein Artikel samt Nachdrucken. Ziehen Sie die Linie θ, bis die relevanten darüber liegen.</translation>
    </message>
    <message>
      <source>Each hazard needs a filter of its own, so each gets its own query.</source>
      <translation>Jede Naturgefahr braucht ihren eigenen Filter und bekommt daher eine eigene Abfrage.</translation>
    </message>
    <message>
      <source>Each ticked hazard gets a query of its own, with those of the present query's articles that have one of its keywords. An article may belong to several.</source>
      <translation>Jede angehakte Naturgefahr bekommt eine eigene Abfrage mit den Artikeln der jetzigen Abfrage, die eines ihrer Suchwörter enthalten. Ein Artikel kann zu mehreren gehören.</translation>
    </message>
    <message>
      <source>Earlier exports</source>
      <translation>Frühere Exporte</translation>
    </message>
    <message>
      <source>Edit the stop words…</source>
      <translation>Stoppwörter bearbeiten…</translation>
    </message>
    <message>
      <source>Embedding</source>
      <translation>Embedding</translation>
    </message>
    <message>
      <source>Embedding classifier</source>
      <translation>Embedding-Klassifikator</translation>
    </message>
    <message>
      <source>Embedding classifier…</source>
      <translation>Embedding-Klassifikator…</translation>
    </message>
    <message>
      <source>Enter what you searched for. Untick word forms that never mean your hazard.</source>
      <translation>Geben Sie ein, wonach Sie gesucht haben. Wählen Sie Wortformen ab, die nie Ihre Naturgefahr meinen.</translation>
    </message>
    <message>
      <source>Errors</source>
      <translation>Fehler</translation>
    </message>
    <message>
      <source>Every imported article</source>
      <translation>Alle importierten Artikel</translation>
    </message>
    <message>
      <source>Everything is saved as you go, in {path}</source>
      <translation>Alles wird laufend gespeichert, in {path}</translation>
    </message>
    <message>
      <source>Exactly as you typed it there</source>
      <translation>Genau wie dort eingegeben</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <translation>Excel-Arbeitsmappe</translation>
    </message>
    <message>
      <source>Excluded</source>
      <translation>Ausgeschlossen</translation>
    </message>
    <message>
      <source>Excluded articles</source>
      <translation>Ausgeschlossene Artikel</translation>
    </message>
    <message>
      <source>Expert settings for training</source>
      <translation>Experteneinstellungen fürs Training</translation>
    </message>
    <message>
      <source>Expert settings: which words the topics are made of</source>
      <translation>Experteneinstellungen: aus welchen Wörtern die Themen bestehen</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Export</translation>
    </message>
    <message>
      <source>Export all to Excel…</source>
      <translation>Alle nach Excel exportieren…</translation>
    </message>
    <message>
      <source>Export to Excel…</source>
      <translation>Nach Excel exportieren…</translation>
    </message>
    <message>
      <source>Export unchecked</source>
      <translation>Ungeprüft exportieren</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportieren…</translation>
    </message>
    <message>
      <source>F1</source>
      <translation>F1</translation>
    </message>
    <message>
      <source>Fewest articles a word must be in</source>
      <translation>Mindestzahl an Artikeln je Wort</translation>
    </message>
    <message>
      <source>Fewest words</source>
      <translation>Wörter mindestens</translation>
    </message>
    <message>
      <source>Figures</source>
      <translation>Kennwerte</translation>
    </message>
    <message>
      <source>File</source>
      <translation>Datei</translation>
    </message>
    <message>
      <source>File name</source>
      <translation>Dateiname</translation>
    </message>
    <message>
      <source>File {number} (name left out)</source>
      <translation>Datei {number} (Name ausgelassen)</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Dateien</translation>
    </message>
    <message>
      <source>Files ({count})</source>
      <translation>Dateien ({count})</translation>
    </message>
    <message>
      <source>Filtered</source>
      <translation>Gefiltert</translation>
    </message>
    <message>
      <source>Find word forms</source>
      <translation>Wortformen finden</translation>
    </message>
    <message>
      <source>Fine-tune a model (takes minutes)</source>
      <translation>Modell nachtrainieren (dauert Minuten)</translation>
    </message>
    <message>
      <source>Fine-tuning is not part of this installation. The manual says how to add it.</source>
      <translation>Nachtrainieren gehört nicht zu dieser Installation. Das Handbuch erklärt, wie Sie es ergänzen.</translation>
    </message>
    <message>
      <source>Fine-tuning the model</source>
      <translation>Das Modell wird nachtrainiert</translation>
    </message>
    <message>
      <source>Finish (Esc)</source>
      <translation>Fertig (Esc)</translation>
    </message>
    <message>
      <source>First coder: {first}. Second coder: {second}.</source>
      <translation>Erstkodierung: {first}. Zweitkodierung: {second}.</translation>
    </message>
    <message>
      <source>First date</source>
      <translation>Erstes Datum</translation>
    </message>
    <message>
      <source>Flood</source>
      <translation>Hochwasser</translation>
    </message>
    <message>
      <source>Floods without floodlights</source>
      <translation>Fluten ohne Flutlicht</translation>
    </message>
    <message>
      <source>Flow of articles</source>
      <translation>Verbleib der Artikel</translation>
    </message>
    <message>
      <source>For an import that mixes several searches.</source>
      <translation>Für einen Import, der mehrere Recherchen mischt.</translation>
    </message>
    <message>
      <source>For example: Hochwasser*, *flut*, "Land unter". A * stands for any letters.</source>
      <translation>Zum Beispiel: Hochwasser*, *flut*, "Land unter". Ein * steht für beliebige Buchstaben.</translation>
    </message>
    <message>
      <source>For example: wiso</source>
      <translation>Zum Beispiel: wiso</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>Format</translation>
    </message>
    <message>
      <source>Found in no article: {keywords}.</source>
      <translation>In keinem Artikel gefunden: {keywords}.</translation>
    </message>
    <message>
      <source>From line {number} on, too many quotation marks are never closed. Export the table again, if possible as XLSX.</source>
      <translation>Ab Zeile {number} bleiben zu viele Anführungszeichen offen. Exportieren Sie die Tabelle erneut, möglichst als XLSX.</translation>
    </message>
    <message>
      <source>From {file}</source>
      <translation>Aus {file}</translation>
    </message>
    <message>
      <source>Go back to topics and θ</source>
      <translation>Zurück zu Themen und θ</translation>
    </message>
    <message>
      <source>Go to {step}</source>
      <translation>Zu „{step}“</translation>
    </message>
    <message>
      <source>Goal</source>
      <translation>Ziel</translation>
    </message>
    <message>
      <source>Group reprints into stories</source>
      <translation>Nachdrucke zu Meldungen bündeln</translation>
    </message>
    <message>
      <source>Hazard</source>
      <translation>Naturgefahr</translation>
    </message>
    <message>
      <source>Heat wave</source>
      <translation>Hitzewelle</translation>
    </message>
    <message>
      <source>Help on this step</source>
      <translation>Hilfe zu diesem Schritt</translation>
    </message>
    <message>
      <source>Hits</source>
      <translation>Treffer</translation>
    </message>
    <message>
      <source>How much of all the articles' text belongs to this topic.</source>
      <translation>Wie viel vom Text aller Artikel zu diesem Thema gehört.</translation>
    </message>
    <message>
      <source>How often the keywords occur, and whether in the title</source>
      <translation>Suchwörter: wie oft, ob im Titel</translation>
    </message>
    <message>
      <source>Id</source>
      <translation>ID</translation>
    </message>
    <message>
      <source>If θ were 25% higher or lower</source>
      <translation>Bei θ um 25 % höher oder niedriger</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Importieren</translation>
    </message>
    <message>
      <source>Import files</source>
      <translation>Dateien importieren</translation>
    </message>
    <message>
      <source>Imported</source>
      <translation>Importiert</translation>
    </message>
    <message>
      <source>Imported {n} article.</source>
      <translation>{n} Artikel importiert.</translation>
    </message>
    <message>
      <source>Imported {n} articles.</source>
      <translation>{n} Artikel importiert.</translation>
    </message>
    <message>
      <source>Imported: {imported}
Removed in cleaning: {cleaned}
Not scored: {not_scored}
Excluded: {excluded}</source>
      <translation>Importiert: {imported}
Beim Bereinigen entfernt: {cleaned}
Nicht bewertet: {not_scored}
Ausgeschlossen: {excluded}</translation>
    </message>
    <message>
      <source>Improve</source>
      <translation>Verbessern</translation>
    </message>
    <message>
      <source>In place of an article, the file says: {notice}</source>
      <translation>Statt eines Artikels steht in der Datei: {notice}</translation>
    </message>
    <message>
      <source>It has neither a title nor a text.</source>
      <translation>Der Eintrag hat weder Titel noch Text.</translation>
    </message>
    <message>
      <source>It is damaged, or is not a record with named fields.</source>
      <translation>Der Eintrag ist beschädigt oder kein Datensatz mit benannten Feldern.</translation>
    </message>
    <message>
      <source>It is one article</source>
      <translation>Es ist ein einzelner Artikel</translation>
    </message>
    <message>
      <source>It is the same hazard</source>
      <translation>Es ist dieselbe Naturgefahr</translation>
    </message>
    <message>
      <source>It learns from your labels which topics, words and keyword passages matter.</source>
      <translation>Er lernt aus Ihren Kodierungen, welche Themen, Wörter und Fundstellen zählen.</translation>
    </message>
    <message>
      <source>It marked a story as relevant if the posterior of any chosen topic (n = {count}) was θ = {theta} or more.</source>
      <translation>Eine Meldung galt als relevant, wenn der A-posteriori-Anteil eines der gewählten Themen (n = {count}) mindestens θ = {theta} betrug.</translation>
    </message>
    <message>
      <source>It marked a story as relevant if the posteriors of the chosen topics (n = {count}) summed to θ = {theta} or more.</source>
      <translation>Eine Meldung galt als relevant, wenn die A-posteriori-Anteile der gewählten Themen (n = {count}) zusammen mindestens θ = {theta} betrugen.</translation>
    </message>
    <message>
      <source>It needs up-to-date topics and {count} training labels, at least {each} of each kind.</source>
      <translation>Er braucht aktuelle Themen und {count} Trainingskodierungen, mindestens {each} von jeder Art.</translation>
    </message>
    <message>
      <source>It repeats the column headings.</source>
      <translation>Der Eintrag wiederholt die Spaltenüberschriften.</translation>
    </message>
    <message>
      <source>It stands above the column headings.</source>
      <translation>Der Eintrag steht über den Spaltenüberschriften.</translation>
    </message>
    <message>
      <source>Just above θ: kept</source>
      <translation>Knapp über θ: behalten</translation>
    </message>
    <message>
      <source>Just below θ: dropped</source>
      <translation>Knapp unter θ: verworfen</translation>
    </message>
    <message>
      <source>Keep</source>
      <translation>Behalten</translation>
    </message>
    <message>
      <source>Keep it, whatever its score.</source>
      <translation>Behalten, gleich welcher Score.</translation>
    </message>
    <message>
      <source>Keeping everything</source>
      <translation>Alles behalten</translation>
    </message>
    <message>
      <source>Kept</source>
      <translation>Behalten</translation>
    </message>
    <message>
      <source>Kept by hand</source>
      <translation>Von Hand behalten</translation>
    </message>
    <message>
      <source>Kept, but labelled not relevant</source>
      <translation>Behalten, aber als nicht relevant kodiert</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>Schlüssel</translation>
    </message>
    <message>
      <source>Keyword probability</source>
      <translation>Suchwortanteil</translation>
    </message>
    <message>
      <source>Keyword probability γ</source>
      <translation>Suchwortanteil γ</translation>
    </message>
    <message>
      <source>Keyword probability: the share of this topic's words that are your keywords.</source>
      <translation>Suchwortanteil: die Wahrscheinlichkeit, dass ein Wort dieses Themas eines Ihrer Suchwörter ist.</translation>
    </message>
    <message>
      <source>Keywords</source>
      <translation>Suchwörter</translation>
    </message>
    <message>
      <source>Keywords: {list}</source>
      <translation>Suchwörter: {list}</translation>
    </message>
    <message>
      <source>Label as second coder</source>
      <translation>Als zweite Person kodieren</translation>
    </message>
    <message>
      <source>Label for testing</source>
      <translation>Für den Test kodieren</translation>
    </message>
    <message>
      <source>Label for training</source>
      <translation>Fürs Training kodieren</translation>
    </message>
    <message>
      <source>Labelled not relevant</source>
      <translation>Kodiert: nicht relevant</translation>
    </message>
    <message>
      <source>Labelled or hand-decided articles that are no longer there: {count}. Undo brings them back.</source>
      <translation>Kodierte oder von Hand entschiedene Artikel, die nun fehlen: {count}. „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
      <source>Labelled relevant</source>
      <translation>Kodiert: relevant</translation>
    </message>
    <message>
      <source>Labelled: {done} of the {set_aside} set aside. This margin may need about {needed}.</source>
      <translation>Kodiert: {done} von {set_aside} zurückgelegten. Diese Genauigkeit kann etwa {needed} erfordern.</translation>
    </message>
    <message>
      <source>Labelled: {done}. For this margin you need at most about {needed}.</source>
      <translation>Kodiert: {done}. Für diese Genauigkeit brauchen Sie höchstens etwa {needed}.</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>Kodierungen</translation>
    </message>
    <message>
      <source>Labels marked unsure, and left out: {count}.</source>
      <translation>Als unsicher kodiert und ausgelassen: {count}.</translation>
    </message>
    <message>
      <source>Labels read: {count}.</source>
      <translation>Gelesene Kodierungen: {count}.</translation>
    </message>
    <message>
      <source>Labels: {count}, and {unsure} unsure left out. Precision is how much of what is kept is relevant. Recall is how much of the relevant is kept, within the retrieved articles. F1 combines the two.</source>
      <translation>Kodierungen: {count}, ohne {unsure} unsichere. Precision: wie viel vom Behaltenen relevant ist. Recall: wie viel vom Relevanten behalten wird, innerhalb der abgerufenen Artikel. F1 verbindet beides.</translation>
    </message>
    <message>
      <source>Landslide</source>
      <translation>Erdrutsch</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Sprache</translation>
    </message>
    <message>
      <source>Language model (LLM)</source>
      <translation>Sprachmodell (LLM)</translation>
    </message>
    <message>
      <source>Language model…</source>
      <translation>Sprachmodell…</translation>
    </message>
    <message>
      <source>Language of the articles</source>
      <translation>Sprache der Artikel</translation>
    </message>
    <message>
      <source>Largest share of articles a word may be in</source>
      <translation>Höchstanteil an Artikeln je Wort</translation>
    </message>
    <message>
      <source>Last date</source>
      <translation>Letztes Datum</translation>
    </message>
    <message>
      <source>Learn the priors</source>
      <translation>Priors lernen</translation>
    </message>
    <message>
      <source>Learning from your labels…</source>
      <translation>Lernt aus Ihren Kodierungen…</translation>
    </message>
    <message>
      <source>Leave out</source>
      <translation>Auslassen</translation>
    </message>
    <message>
      <source>Left for filtering</source>
      <translation>Bleiben zum Filtern</translation>
    </message>
    <message>
      <source>Left out, because cleaning removed the article ({count}): {ids}</source>
      <translation>Ausgelassen, weil die Bereinigung den Artikel entfernt hat ({count}): {ids}</translation>
    </message>
    <message>
      <source>Left out, because no article has the id ({count}): {ids}</source>
      <translation>Ausgelassen, weil kein Artikel diese ID hat ({count}): {ids}</translation>
    </message>
    <message>
      <source>Left out, because no story may serve both training and testing ({count}): {ids}</source>
      <translation>Ausgelassen, weil keine Meldung zugleich dem Training und dem Test dienen darf ({count}): {ids}</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Hell</translation>
    </message>
    <message>
      <source>Lines of the file</source>
      <translation>Zeilen der Datei</translation>
    </message>
    <message>
      <source>List the models</source>
      <translation>Modelle auflisten</translation>
    </message>
    <message>
      <source>Loading the model</source>
      <translation>Das Modell wird geladen</translation>
    </message>
    <message>
      <source>Looking for reprints</source>
      <translation>Nachdrucke werden gesucht</translation>
    </message>
    <message>
      <source>Looking for the keywords' word forms</source>
      <translation>Wortformen der Suchwörter werden gesucht</translation>
    </message>
    <message>
      <source>Main subject</source>
      <translation>Hauptthema</translation>
    </message>
    <message>
      <source>Main subject kept</source>
      <translation>Hauptthema behalten</translation>
    </message>
    <message>
      <source>Majority vote</source>
      <translation>Mehrheitsentscheid</translation>
    </message>
    <message>
      <source>Make test labels on the Labels tab.</source>
      <translation>Testkodierungen erstellen Sie im Reiter „Kodierungen“.</translation>
    </message>
    <message>
      <source>Mention</source>
      <translation>Erwähnung</translation>
    </message>
    <message>
      <source>Mentions count as relevant</source>
      <translation>Erwähnungen gelten als relevant</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Methode</translation>
    </message>
    <message>
      <source>Methods paragraph</source>
      <translation>Methodenabsatz</translation>
    </message>
    <message>
      <source>Methods report</source>
      <translation>Methodenbericht</translation>
    </message>
    <message>
      <source>Methods report: {queries}</source>
      <translation>Methodenbericht: {queries}</translation>
    </message>
    <message>
      <source>Mode</source>
      <translation>Modus</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modell</translation>
    </message>
    <message>
      <source>Model name or folder</source>
      <translation>Modellname oder Ordner</translation>
    </message>
    <message>
      <source>Model {number}: {model}</source>
      <translation>Modell {number}: {model}</translation>
    </message>
    <message>
      <source>Model {number}: {model} (out of date)</source>
      <translation>Modell {number}: {model} (veraltet)</translation>
    </message>
    <message>
      <source>Models tried</source>
      <translation>Erprobte Modelle</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Mehr</translation>
    </message>
    <message>
      <source>Most words</source>
      <translation>Wörter höchstens</translation>
    </message>
    <message>
      <source>Most words in the model</source>
      <translation>Höchstzahl an Wörtern im Modell</translation>
    </message>
    <message>
      <source>Move θ</source>
      <translation>θ verschieben</translation>
    </message>
    <message>
      <source>My study</source>
      <translation>Meine Studie</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>Name a topic</source>
      <translation>Thema benennen</translation>
    </message>
    <message>
      <source>Nearly the same text elsewhere. Reprints stay in, and share one decision.</source>
      <translation>Fast derselbe Text anderswo. Nachdrucke bleiben erhalten und teilen eine Entscheidung.</translation>
    </message>
    <message>
      <source>New project…</source>
      <translation>Neues Projekt…</translation>
    </message>
    <message>
      <source>New query</source>
      <translation>Neue Abfrage</translation>
    </message>
    <message>
      <source>Next →</source>
      <translation>Weiter →</translation>
    </message>
    <message>
      <source>Next: {step}</source>
      <translation>Weiter: {step}</translation>
    </message>
    <message>
      <source>No article contains any of the keywords ({keywords}). Check their spelling, the language and the text column. A * stands for any letters, as in *flut*.</source>
      <translation>Kein Artikel enthält eines der Suchwörter ({keywords}). Prüfen Sie die Schreibweise, die Sprache und die Textspalte. Ein * steht für beliebige Buchstaben, wie in *flut*.</translation>
    </message>
    <message>
      <source>No article is left that has a ticked word form. Tick some, or loosen the cleaning.</source>
      <translation>Kein Artikel mit einer angehakten Wortform ist übrig. Haken Sie Formen an oder lockern Sie die Bereinigung.</translation>
    </message>
    <message>
      <source>No article matches.</source>
      <translation>Kein Artikel passt.</translation>
    </message>
    <message>
      <source>No articles are left for this kind of label.</source>
      <translation>Für diese Art von Kodierung sind keine Artikel mehr übrig.</translation>
    </message>
    <message>
      <source>No articles left</source>
      <translation>Keine Artikel übrig</translation>
    </message>
    <message>
      <source>No articles yet</source>
      <translation>Noch keine Artikel</translation>
    </message>
    <message>
      <source>No column with the articles’ text was found among: {headers}. Choose the text column, or give it the heading “text”.</source>
      <translation>Unter diesen Spalten fand sich keine mit dem Text der Artikel: {headers}. Wählen Sie die Textspalte oder geben Sie ihr die Überschrift „Text“.</translation>
    </message>
    <message>
      <source>No date</source>
      <translation>Ohne Datum</translation>
    </message>
    <message>
      <source>No keyword</source>
      <translation>Kein Suchwort</translation>
    </message>
    <message>
      <source>No keywords yet</source>
      <translation>Noch keine Suchwörter</translation>
    </message>
    <message>
      <source>No labels from a second coder yet.</source>
      <translation>Noch keine Zweitkodierungen.</translation>
    </message>
    <message>
      <source>No labels were found. Give the table two columns with the headings “id” and “label”.</source>
      <translation>Keine Kodierungen gefunden. Die Tabelle braucht zwei Spalten mit den Überschriften „ID“ und „Kodierung“.</translation>
    </message>
    <message>
      <source>No line in this file is like "{line}". Choose another line to split at.</source>
      <translation>Keine Zeile dieser Datei ähnelt „{line}“. Wählen Sie eine andere Zeile zum Trennen.</translation>
    </message>
    <message>
      <source>No model is chosen. Choose one of the server’s models.</source>
      <translation>Kein Modell ist gewählt. Wählen Sie eines der Modelle des Servers.</translation>
    </message>
    <message>
      <source>No source</source>
      <translation>Ohne Quelle</translation>
    </message>
    <message>
      <source>No text</source>
      <translation>Kein Text</translation>
    </message>
    <message>
      <source>No topic is ticked, so the filter keeps nothing.</source>
      <translation>Kein Thema ist angehakt, der Filter behält also nichts.</translation>
    </message>
    <message>
      <source>No topics yet</source>
      <translation>Noch keine Themen</translation>
    </message>
    <message>
      <source>No word form matches.</source>
      <translation>Keine Wortform passt.</translation>
    </message>
    <message>
      <source>Nobody has checked this filter yet. In the quick check you read about 20 articles, which shows whether θ is in the right place. It takes five minutes.</source>
      <translation>Dieser Filter ist noch ungeprüft. In der Schnellprüfung lesen Sie etwa 20 Artikel und sehen so, ob θ richtig liegt. Das dauert fünf Minuten.</translation>
    </message>
    <message>
      <source>Nobody has read a sample of these yet: {names}. The quick check is in each one's Check step.</source>
      <translation>Von diesen hat noch niemand eine Stichprobe gelesen: {names}. Die Schnellprüfung finden Sie jeweils im Schritt „Prüfen“.</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Keine</translation>
    </message>
    <message>
      <source>None of the ids in “{name}” belongs to an article here. Use the ids from floodgui's own export.</source>
      <translation>Keine der IDs in „{name}“ gehört zu einem Artikel hier. Verwenden Sie die IDs aus dem Export von floodgui.</translation>
    </message>
    <message>
      <source>Not filtered yet</source>
      <translation>Noch nicht gefiltert</translation>
    </message>
    <message>
      <source>Not in this query</source>
      <translation>Nicht in dieser Abfrage</translation>
    </message>
    <message>
      <source>Not read</source>
      <translation>Nicht gelesen</translation>
    </message>
    <message>
      <source>Not relevant</source>
      <translation>Nicht relevant</translation>
    </message>
    <message>
      <source>Not scored</source>
      <translation>Nicht bewertet</translation>
    </message>
    <message>
      <source>Not trained yet</source>
      <translation>Noch nicht trainiert</translation>
    </message>
    <message>
      <source>Not yet</source>
      <translation>Noch offen</translation>
    </message>
    <message>
      <source>Nothing has been exported yet.</source>
      <translation>Bisher wurde nichts exportiert.</translation>
    </message>
    <message>
      <source>Number of top words, k</source>
      <translation>Zahl der ersten Wörter, k</translation>
    </message>
    <message>
      <source>Of archives, only ZIP, gz, xz and bz2 can be read. Unpack this one yourself first.</source>
      <translation>Von Archiven sind nur ZIP, gz, xz und bz2 lesbar. Entpacken Sie dieses zuerst selbst.</translation>
    </message>
    <message>
      <source>On the first sheet</source>
      <translation>Auf dem ersten Blatt</translation>
    </message>
    <message>
      <source>On the test labels</source>
      <translation>An den Testkodierungen</translation>
    </message>
    <message>
      <source>On the training labels</source>
      <translation>An den Trainingskodierungen</translation>
    </message>
    <message>
      <source>On {count} test labels, with 95% intervals: precision {precision}, recall {recall}, F1 {f1}. Recall is within the retrieved articles.</source>
      <translation>An {count} Testkodierungen, mit 95-%-Intervallen: Precision {precision}, Recall {recall}, F1 {f1}. Der Recall gilt innerhalb der abgerufenen Artikel.</translation>
    </message>
    <message>
      <source>On {count} training labels, which are no test: precision {precision}, recall {recall}, F1 {f1}.</source>
      <translation>An {count} Trainingskodierungen (kein Test): Precision {precision}, Recall {recall}, F1 {f1}.</translation>
    </message>
    <message>
      <source>One text file an article, as ZIP</source>
      <translation>Eine Textdatei je Artikel, als ZIP</translation>
    </message>
    <message>
      <source>Only a random sample</source>
      <translation>Nur eine Zufallsstichprobe</translation>
    </message>
    <message>
      <source>Only if the server asks for one. It is never saved.</source>
      <translation>Nur falls der Server einen verlangt. Wird nie gespeichert.</translation>
    </message>
    <message>
      <source>Only one article a story</source>
      <translation>Nur ein Artikel je Meldung</translation>
    </message>
    <message>
      <source>Only to this query</source>
      <translation>Nur zu dieser Abfrage</translation>
    </message>
    <message>
      <source>Only unticked word forms</source>
      <translation>Nur abgewählte Wortformen</translation>
    </message>
    <message>
      <source>Open a project</source>
      <translation>Projekt öffnen</translation>
    </message>
    <message>
      <source>Open a project…</source>
      <translation>Projekt öffnen…</translation>
    </message>
    <message>
      <source>Open it</source>
      <translation>Öffnen</translation>
    </message>
    <message>
      <source>Opening {name}</source>
      <translation>{name} wird geöffnet</translation>
    </message>
    <message>
      <source>Or drop the files from your news database anywhere on this window.</source>
      <translation>Oder ziehen Sie die Dateien aus Ihrer Pressedatenbank in dieses Fenster.</translation>
    </message>
    <message>
      <source>Other language</source>
      <translation>Andere Sprache</translation>
    </message>
    <message>
      <source>Other queries had the same files as this one. Should they get the new ones too?</source>
      <translation>Andere Abfragen hatten dieselben Dateien wie diese. Sollen auch sie die neuen bekommen?</translation>
    </message>
    <message>
      <source>Otherwise they are judged by their title. A stock notice counts as no text.</source>
      <translation>Sonst entscheidet ihr Titel. Ein bloßer Standardhinweis gilt nicht als Text.</translation>
    </message>
    <message>
      <source>Out of date</source>
      <translation>Veraltet</translation>
    </message>
    <message>
      <source>Out of date: the keywords or word settings changed after training. Train again, or undo.</source>
      <translation>Veraltet: Suchwörter oder Worteinstellungen wurden nach dem Training geändert. Trainieren Sie neu oder machen Sie es rückgängig.</translation>
    </message>
    <message>
      <source>Outcome</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <source>Outside the period</source>
      <translation>Außerhalb des Zeitraums</translation>
    </message>
    <message>
      <source>Over time</source>
      <translation>Zeitverlauf</translation>
    </message>
    <message>
      <source>Own keywords</source>
      <translation>Eigene Suchwörter</translation>
    </message>
    <message>
      <source>PNG picture</source>
      <translation>PNG-Bild</translation>
    </message>
    <message>
      <source>Pages that hold only a picture and could not be read: {count}.</source>
      <translation>Seiten, die nur ein Bild enthalten und nicht lesbar waren: {count}.</translation>
    </message>
    <message>
      <source>Passages</source>
      <translation>Fundstellen</translation>
    </message>
    <message>
      <source>Passes</source>
      <translation>Durchläufe</translation>
    </message>
    <message>
      <source>Period</source>
      <translation>Zeitraum</translation>
    </message>
    <message>
      <source>Period starting</source>
      <translation>Zeitraum ab</translation>
    </message>
    <message>
      <source>Picking articles</source>
      <translation>Artikel werden gewählt</translation>
    </message>
    <message>
      <source>Picking the next article…</source>
      <translation>Der nächste Artikel wird gewählt…</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Precision</translation>
    </message>
    <message>
      <source>Precision and recall over θ</source>
      <translation>Precision und Recall je nach θ</translation>
    </message>
    <message>
      <source>Precision first</source>
      <translation>Precision zuerst</translation>
    </message>
    <message>
      <source>Precision, recall and F1 appear here once there are test labels.</source>
      <translation>Precision, Recall und F1 erscheinen hier, sobald es Testkodierungen gibt.</translation>
    </message>
    <message>
      <source>Preparing the refined classifier</source>
      <translation>Der verfeinerte Klassifikator wird vorbereitet</translation>
    </message>
    <message>
      <source>Preparing the words</source>
      <translation>Die Wörter werden vorbereitet</translation>
    </message>
    <message>
      <source>Press 1, 2, 3 or 4. Each label is saved at once. The space bar scrolls.</source>
      <translation>Drücken Sie 1, 2, 3 oder 4. Jede Kodierung wird sofort gespeichert. Die Leertaste blättert.</translation>
    </message>
    <message>
      <source>Prior α</source>
      <translation>Prior α</translation>
    </message>
    <message>
      <source>Prior η</source>
      <translation>Prior η</translation>
    </message>
    <message>
      <source>Priors</source>
      <translation>Priors</translation>
    </message>
    <message>
      <source>Problems</source>
      <translation>Probleme</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Fortschritt</translation>
    </message>
    <message>
      <source>Prompt</source>
      <translation>Prompt</translation>
    </message>
    <message>
      <source>Quality</source>
      <translation>Güte</translation>
    </message>
    <message>
      <source>Quality unchecked</source>
      <translation>Güte ungeprüft</translation>
    </message>
    <message>
      <source>Queries</source>
      <translation>Abfragen</translation>
    </message>
    <message>
      <source>Query</source>
      <translation>Abfrage</translation>
    </message>
    <message>
      <source>Query 1</source>
      <translation>Abfrage 1</translation>
    </message>
    <message>
      <source>Quick check</source>
      <translation>Schnellprüfung</translation>
    </message>
    <message>
      <source>Quick check: place θ</source>
      <translation>Schnellprüfung: θ festlegen</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Beenden</translation>
    </message>
    <message>
      <source>Random sample of at most {size}, seed {seed}</source>
      <translation>Zufallsstichprobe von höchstens {size}, Startwert {seed}</translation>
    </message>
    <message>
      <source>Read about 20 articles, and floodgui suggests where θ belongs. They count as training labels.</source>
      <translation>Lesen Sie etwa 20 Artikel, dann schlägt floodgui ein θ vor. Sie zählen als Trainingskodierungen.</translation>
    </message>
    <message>
      <source>Read and label some articles, to make the filter better and to find out how good it is.</source>
      <translation>Lesen und kodieren Sie einige Artikel, um den Filter zu verbessern und seine Güte zu messen.</translation>
    </message>
    <message>
      <source>Read labels from a file…</source>
      <translation>Kodierungen aus Datei lesen…</translation>
    </message>
    <message>
      <source>Read: {done} of {count}.</source>
      <translation>Gelesen: {done} von {count}.</translation>
    </message>
    <message>
      <source>Reading the labelled articles</source>
      <translation>Die kodierten Artikel werden gelesen</translation>
    </message>
    <message>
      <source>Reading {name}</source>
      <translation>{name} wird gelesen</translation>
    </message>
    <message>
      <source>Ready to find the topics</source>
      <translation>Bereit für die Themensuche</translation>
    </message>
    <message>
      <source>Ready-made keywords exist only for German and English articles. Type your own keywords in the language of your articles.</source>
      <translation>Fertige Suchwörter gibt es nur für deutsche und englische Artikel. Geben Sie eigene Suchwörter in der Sprache Ihrer Artikel ein.</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Recall</translation>
    </message>
    <message>
      <source>Recall of at least</source>
      <translation>Recall von mindestens</translation>
    </message>
    <message>
      <source>Recent projects</source>
      <translation>Letzte Projekte</translation>
    </message>
    <message>
      <source>Record {number}</source>
      <translation>Datensatz {number}</translation>
    </message>
    <message>
      <source>Record {number} ("{title}") may hold more than one article. Check it, and if so use "Split at lines like this one".</source>
      <translation>Datensatz {number} („{title}“) enthält vielleicht mehr als einen Artikel. Prüfen Sie ihn und nutzen Sie dann „An solchen Zeilen trennen“.</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Wiederholen</translation>
    </message>
    <message>
      <source>Reduce words to their base form</source>
      <translation>Wörter auf die Grundform bringen</translation>
    </message>
    <message>
      <source>Refined</source>
      <translation>Verfeinert</translation>
    </message>
    <message>
      <source>Refined classifier</source>
      <translation>Verfeinerter Klassifikator</translation>
    </message>
    <message>
      <source>Relevant</source>
      <translation>Relevant</translation>
    </message>
    <message>
      <source>Relevant articles</source>
      <translation>Relevante Artikel</translation>
    </message>
    <message>
      <source>Relevant: {relevant}. Not relevant: {irrelevant}. Unsure: {unsure}.</source>
      <translation>Relevant: {relevant}. Nicht relevant: {irrelevant}. Unsicher: {unsure}.</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <source>Remove articles without a keyword</source>
      <translation>Artikel ohne Suchwort entfernen</translation>
    </message>
    <message>
      <source>Remove articles without text</source>
      <translation>Artikel ohne Text entfernen</translation>
    </message>
    <message>
      <source>Remove files</source>
      <translation>Dateien entfernen</translation>
    </message>
    <message>
      <source>Remove other languages</source>
      <translation>Andere Sprachen entfernen</translation>
    </message>
    <message>
      <source>Removed in cleaning</source>
      <translation>Beim Bereinigen entfernt</translation>
    </message>
    <message>
      <source>Replace them</source>
      <translation>Ersetzen</translation>
    </message>
    <message>
      <source>Reprints were kept, and shared one decision.</source>
      <translation>Nachdrucke blieben erhalten und wurden gemeinsam entschieden.</translation>
    </message>
    <message>
      <source>Reprints with different labels, taken as relevant ({count}): {ids}</source>
      <translation>Verschieden kodierte Nachdrucke, als relevant gewertet ({count}): {ids}</translation>
    </message>
    <message>
      <source>Restore an export's filter</source>
      <translation>Filter eines Exports wiederherstellen</translation>
    </message>
    <message>
      <source>Restore this export's filter</source>
      <translation>Filter dieses Exports wiederherstellen</translation>
    </message>
    <message>
      <source>Results not yet seen</source>
      <translation>Ergebnisse noch nicht angesehen</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Durchsicht</translation>
    </message>
    <message>
      <source>Review the labels so far</source>
      <translation>Bisherige Kodierungen durchsehen</translation>
    </message>
    <message>
      <source>Rows whose quotation marks do not add up: {count} ({places}). Please check them.</source>
      <translation>Zeilen, deren Anführungszeichen nicht aufgehen: {count} ({places}). Bitte prüfen Sie diese.</translation>
    </message>
    <message>
      <source>Rows with more or fewer cells than headings: {count} ({places}). Please check them.</source>
      <translation>Zeilen mit mehr oder weniger Zellen als Überschriften: {count} ({places}). Bitte prüfen Sie diese.</translation>
    </message>
    <message>
      <source>Run all</source>
      <translation>Alle ausführen</translation>
    </message>
    <message>
      <source>SVG drawing</source>
      <translation>SVG-Zeichnung</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Speichern</translation>
    </message>
    <message>
      <source>Save articles to label…</source>
      <translation>Artikel zum Kodieren speichern…</translation>
    </message>
    <message>
      <source>Save picture</source>
      <translation>Bild speichern</translation>
    </message>
    <message>
      <source>Save picture…</source>
      <translation>Bild speichern…</translation>
    </message>
    <message>
      <source>Save the labels so far…</source>
      <translation>Bisherige Kodierungen speichern…</translation>
    </message>
    <message>
      <source>Save the methods report…</source>
      <translation>Methodenbericht speichern…</translation>
    </message>
    <message>
      <source>Save the relevant articles, and a report on how they were chosen.</source>
      <translation>Speichern Sie die relevanten Artikel und einen Bericht darüber, wie sie ausgewählt wurden.</translation>
    </message>
    <message>
      <source>Saved {name}. Relevant articles in it: {count}.</source>
      <translation>{name} gespeichert. Relevante Artikel darin: {count}.</translation>
    </message>
    <message>
      <source>Saved {path}</source>
      <translation>{path} gespeichert</translation>
    </message>
    <message>
      <source>Scatter plot</source>
      <translation>Streudiagramm</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Score</translation>
    </message>
    <message>
      <source>Score below the threshold</source>
      <translation>Score unter der Schwelle</translation>
    </message>
    <message>
      <source>Score reaches the threshold</source>
      <translation>Score erreicht die Schwelle</translation>
    </message>
    <message>
      <source>Scoring the articles</source>
      <translation>Die Artikel werden bewertet</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Suchen</translation>
    </message>
    <message>
      <source>Search fields and limits ({found}) were ignored. Titles and texts are searched.</source>
      <translation>Suchfelder und Einschränkungen ({found}) wurden übergangen. Gesucht wird in Titeln und Texten.</translation>
    </message>
    <message>
      <source>Search the articles</source>
      <translation>Artikel durchsuchen</translation>
    </message>
    <message>
      <source>Search the word forms</source>
      <translation>Wortformen durchsuchen</translation>
    </message>
    <message>
      <source>Search tries LDA and NMF, several numbers of topics, both keyword rules and θ.</source>
      <translation>Die Suche probiert LDA und NMF, mehrere Themenzahlen, beide Suchwortregeln und θ.</translation>
    </message>
    <message>
      <source>Searching</source>
      <translation>Suche läuft</translation>
    </message>
    <message>
      <source>Second coder</source>
      <translation>Zweitkodierung</translation>
    </message>
    <message>
      <source>Second coder: show that the labels hold</source>
      <translation>Zweitkodierung: die Reliabilität belegen</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>Startwert</translation>
    </message>
    <message>
      <source>Seed of the test sample</source>
      <translation>Startwert der Teststichprobe</translation>
    </message>
    <message>
      <source>Server address</source>
      <translation>Serveradresse</translation>
    </message>
    <message>
      <source>Setting</source>
      <translation>Einstellung</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <source>Settle differences</source>
      <translation>Abweichungen klären</translation>
    </message>
    <message>
      <source>Several hazards</source>
      <translation>Mehrere Naturgefahren</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Anteil</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>Tabellenblatt</translation>
    </message>
    <message>
      <source>Show only</source>
      <translation>Nur anzeigen</translation>
    </message>
    <message>
      <source>Show the files</source>
      <translation>Dateien anzeigen</translation>
    </message>
    <message>
      <source>Show the test results</source>
      <translation>Testergebnisse anzeigen</translation>
    </message>
    <message>
      <source>Single article</source>
      <translation>Einzelner Artikel</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Umfang</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>Übersprungen</translation>
    </message>
    <message>
      <source>Skipped {query}: {reason}</source>
      <translation>{query} übersprungen: {reason}</translation>
    </message>
    <message>
      <source>Skipped {where}: {reason}</source>
      <translation>{where} übersprungen: {reason}</translation>
    </message>
    <message>
      <source>Something went wrong inside floodgui. Your project is saved up to your last change. If this happens again, please send the details to the developers.</source>
      <translation>In floodgui ist ein Fehler aufgetreten. Ihr Projekt ist bis zur letzten Änderung gespeichert. Falls das wieder passiert, schicken Sie die Details bitte an das Entwicklungsteam.</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Quelle</translation>
    </message>
    <message>
      <source>Source left out</source>
      <translation>Quelle ausgelassen</translation>
    </message>
    <message>
      <source>Sources</source>
      <translation>Quellen</translation>
    </message>
    <message>
      <source>Sources left out</source>
      <translation>Ausgelassene Quellen</translation>
    </message>
    <message>
      <source>Sources unticked on the right</source>
      <translation>Rechts abgewählte Quellen</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>Aufteilen</translation>
    </message>
    <message>
      <source>Split at chosen lines</source>
      <translation>An gewählten Zeilen getrennt</translation>
    </message>
    <message>
      <source>Split at lines like this one</source>
      <translation>An solchen Zeilen trennen</translation>
    </message>
    <message>
      <source>Split at lines like this one…</source>
      <translation>An solchen Zeilen trennen…</translation>
    </message>
    <message>
      <source>Split by hazard</source>
      <translation>Nach Naturgefahr aufteilen</translation>
    </message>
    <message>
      <source>Split by hazard…</source>
      <translation>Nach Naturgefahr aufteilen…</translation>
    </message>
    <message>
      <source>Splitting the articles into words</source>
      <translation>Die Artikel werden in Wörter zerlegt</translation>
    </message>
    <message>
      <source>Stage</source>
      <translation>Stufe</translation>
    </message>
    <message>
      <source>Start a new query</source>
      <translation>Neue Abfrage beginnen</translation>
    </message>
    <message>
      <source>Start the quick check</source>
      <translation>Schnellprüfung starten</translation>
    </message>
    <message>
      <source>Start with the files that your news database gave you.</source>
      <translation>Beginnen Sie mit den Dateien aus Ihrer Pressedatenbank.</translation>
    </message>
    <message>
      <source>State</source>
      <translation>Stand</translation>
    </message>
    <message>
      <source>Stop it</source>
      <translation>Anhalten</translation>
    </message>
    <message>
      <source>Stop words</source>
      <translation>Stoppwörter</translation>
    </message>
    <message>
      <source>Stop words added to the stopwordsiso list</source>
      <translation>Zur Liste von stopwordsiso ergänzte Stoppwörter</translation>
    </message>
    <message>
      <source>Stop words removed from that list</source>
      <translation>Aus dieser Liste gestrichene Stoppwörter</translation>
    </message>
    <message>
      <source>Stories</source>
      <translation>Meldungen</translation>
    </message>
    <message>
      <source>Stories kept</source>
      <translation>Meldungen behalten</translation>
    </message>
    <message>
      <source>Stories nearest θ</source>
      <translation>Meldungen nahe θ</translation>
    </message>
    <message>
      <source>Stories trained on</source>
      <translation>Meldungen im Training</translation>
    </message>
    <message>
      <source>Stories: {count}</source>
      <translation>Meldungen: {count}</translation>
    </message>
    <message>
      <source>Storm</source>
      <translation>Sturm</translation>
    </message>
    <message>
      <source>Studying the passages around the keywords</source>
      <translation>Die Fundstellen der Suchwörter werden untersucht</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Tabellen</translation>
    </message>
    <message>
      <source>Ten-minute tutorial</source>
      <translation>Einführung in zehn Minuten</translation>
    </message>
    <message>
      <source>Test labels</source>
      <translation>Testkodierungen</translation>
    </message>
    <message>
      <source>Test labels: find out how good it is</source>
      <translation>Testkodierungen: seine Güte messen</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>Text</translation>
    </message>
    <message>
      <source>Text files are of the relevant articles only. For the excluded ones, export to Excel.</source>
      <translation>Textdateien gibt es nur von den relevanten Artikeln. Für die ausgeschlossenen exportieren Sie nach Excel.</translation>
    </message>
    <message>
      <source>That is not a server’s address. Type one like http://localhost:11434 (Ollama), http://localhost:1234 (LM Studio) or http://localhost:8080 (llama.cpp), with no user name or password in it.</source>
      <translation>Das ist keine Serveradresse. Geben Sie eine ein wie http://localhost:11434 (Ollama), http://localhost:1234 (LM Studio) oder http://localhost:8080 (llama.cpp), ohne Benutzernamen und Passwort.</translation>
    </message>
    <message>
      <source>The PDF could not be written.</source>
      <translation>Das PDF ließ sich nicht schreiben.</translation>
    </message>
    <message>
      <source>The articles changed after training. The present model scores the new ones too.</source>
      <translation>Die Artikel haben sich nach dem Training geändert. Das jetzige Modell bewertet auch die neuen.</translation>
    </message>
    <message>
      <source>The articles that this gives</source>
      <translation>Das ergibt diese Artikel</translation>
    </message>
    <message>
      <source>The cleaning rules remove every article. Loosen them.</source>
      <translation>Die Bereinigung entfernt alle Artikel. Lockern Sie ihre Regeln.</translation>
    </message>
    <message>
      <source>The column “{name}” was taken for the date. If that is wrong, choose the columns yourself.</source>
      <translation>Die Spalte „{name}“ wurde als Datum gelesen. Falls das falsch ist, wählen Sie die Spalten selbst.</translation>
    </message>
    <message>
      <source>The column “{name}” was taken for the text. If that is wrong, choose the columns yourself.</source>
      <translation>Die Spalte „{name}“ wurde als Text gelesen. Falls das falsch ist, wählen Sie die Spalten selbst.</translation>
    </message>
    <message>
      <source>The column “{name}” was taken for the title. If that is wrong, choose the columns yourself.</source>
      <translation>Die Spalte „{name}“ wurde als Titel gelesen. Falls das falsch ist, wählen Sie die Spalten selbst.</translation>
    </message>
    <message>
      <source>The computer ran out of memory. Close other programs, and try again.</source>
      <translation>Der Arbeitsspeicher reicht nicht. Schließen Sie andere Programme und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>The date “{value}” could have the day or the month first, and the other dates do not settle it. Choose the order of day and month for this file (on the command line: --dates day-first or --dates month-first).</source>
      <translation>Im Datum „{value}“ kann der Tag oder der Monat vorn stehen, und die übrigen Datumsangaben klären das nicht. Wählen Sie die Reihenfolge für diese Datei (auf der Kommandozeile: --dates day-first oder --dates month-first).</translation>
    </message>
    <message>
      <source>The embedding classifier needs training labels for at least {each} relevant articles and {each} others. So far there are {relevant} relevant and {other} not relevant. Label more articles.</source>
      <translation>Der Embedding-Klassifikator braucht Trainingskodierungen für mindestens {each} relevante und {each} andere Artikel. Bisher sind {relevant} relevant und {other} nicht relevant. Kodieren Sie mehr Artikel.</translation>
    </message>
    <message>
      <source>The embedding model in “{folder}” cannot be used. Its files are incomplete, or it needs program code of its own, which is never run. Choose another model.</source>
      <translation>Das Embedding-Modell in „{folder}“ ist nicht nutzbar. Seine Dateien sind unvollständig, oder es braucht eigenen Programmcode, der nie ausgeführt wird. Wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
      <source>The entry at {place} is damaged. Check it in the file.</source>
      <translation>Ein Eintrag ist beschädigt ({place}). Prüfen Sie ihn in der Datei.</translation>
    </message>
    <message>
      <source>The file states {stated} articles, but {read} were read.</source>
      <translation>Die Datei nennt {stated} Artikel, gelesen wurden aber {read}.</translation>
    </message>
    <message>
      <source>The file would replace labels that are already there ({count}). This cannot be undone.</source>
      <translation>Die Datei würde vorhandene Kodierungen ersetzen ({count}). Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
      <source>The filter has changed since you last saw test results. The new figures will say so.</source>
      <translation>Der Filter hat sich geändert, seit Sie zuletzt Testergebnisse gesehen haben. Das wird bei den neuen Werten vermerkt.</translation>
    </message>
    <message>
      <source>The filter of that export is back.</source>
      <translation>Der Filter jenes Exports ist wiederhergestellt.</translation>
    </message>
    <message>
      <source>The filter was changed after test results had been seen ({versions} versions on the same labels), so these figures may be too good.</source>
      <translation>Der Filter wurde geändert, nachdem Testergebnisse angesehen worden waren ({versions} Fassungen an denselben Kodierungen). Diese Werte können daher zu gut sein.</translation>
    </message>
    <message>
      <source>The filter was evaluated on stories whose labels were not used to fit or tune it.</source>
      <translation>Der Filter wurde an Meldungen geprüft, deren Kodierungen weder zu seinem Training noch zu seiner Optimierung dienten.</translation>
    </message>
    <message>
      <source>The first articles</source>
      <translation>Die ersten Artikel</translation>
    </message>
    <message>
      <source>The first should do best on all articles. Figures are on the training labels, so they are no test. With {seeds} other seeds, its kept stories overlap by {low} to {high}.</source>
      <translation>Der erste dürfte auf allen Artikeln am besten sein. Die Werte beruhen auf den Trainingskodierungen, sind also kein Test. Mit {seeds} anderen Startwerten decken sich seine behaltenen Meldungen zu {low} bis {high}.</translation>
    </message>
    <message>
      <source>The folder “{folder}” does not exist. Create it, or choose another folder.</source>
      <translation>Den Ordner „{folder}“ gibt es nicht. Legen Sie ihn an oder wählen Sie einen anderen.</translation>
    </message>
    <message>
      <source>The id “{id}” has another label at {place} than before, and was left out.</source>
      <translation>Die ID „{id}“ ist anders kodiert als zuvor ({place}) und wurde ausgelassen.</translation>
    </message>
    <message>
      <source>The key holds characters that no key has. Copy and paste it again.</source>
      <translation>Der Schlüssel enthält Zeichen, die in keinem Schlüssel vorkommen. Kopieren Sie ihn und fügen Sie ihn erneut ein.</translation>
    </message>
    <message>
      <source>The keywords or word settings changed after training. Go to Topics, and train again.</source>
      <translation>Suchwörter oder Worteinstellungen wurden nach dem Training geändert. Gehen Sie zu „Themen“ und trainieren Sie neu.</translation>
    </message>
    <message>
      <source>The label “{value}” at {place} has no id and was left out.</source>
      <translation>Die Kodierung „{value}“ ({place}) hat keine ID und wurde ausgelassen.</translation>
    </message>
    <message>
      <source>The label “{value}” at {place} is unknown and was left out. Use 1 or 0.</source>
      <translation>Die Kodierung „{value}“ ({place}) ist unbekannt und wurde ausgelassen. Verwenden Sie 1 oder 0.</translation>
    </message>
    <message>
      <source>The majority of three classifiers decided ({details}).</source>
      <translation>Es entschied die Mehrheit dreier Klassifikatoren ({details}).</translation>
    </message>
    <message>
      <source>The model at {url} does not run on this computer. Parts of your articles would be sent there. Go ahead only if your database's licence allows that.</source>
      <translation>Das Modell unter {url} läuft nicht auf diesem Computer. Teile Ihrer Artikel würden dorthin gesendet. Fahren Sie nur fort, wenn die Lizenz Ihrer Datenbank das erlaubt.</translation>
    </message>
    <message>
      <source>The model “{name}” could not be downloaded from huggingface.co. Check its name, the internet connection and the free space on your disk, or choose a folder that holds it.</source>
      <translation>Das Modell „{name}“ ließ sich nicht von huggingface.co herunterladen. Prüfen Sie den Namen, die Internetverbindung und den freien Speicherplatz, oder wählen Sie einen Ordner mit dem Modell.</translation>
    </message>
    <message>
      <source>The model “{name}” is not on this computer yet. Allow the download, or choose a folder that holds the model.</source>
      <translation>Das Modell „{name}“ ist noch nicht auf diesem Computer. Erlauben Sie das Herunterladen oder wählen Sie einen Ordner mit dem Modell.</translation>
    </message>
    <message>
      <source>The name “{name}” does not say which format to write. End it in .xlsx, .csv, .jsonl or .parquet.</source>
      <translation>Am Namen „{name}“ ist das Format nicht zu erkennen. Er muss auf .xlsx, .csv, .jsonl oder .parquet enden.</translation>
    </message>
    <message>
      <source>The picture could not be written.</source>
      <translation>Das Bild ließ sich nicht schreiben.</translation>
    </message>
    <message>
      <source>The priors can be either set or learned. Leave them automatic, or switch off learning.</source>
      <translation>Die Priors werden entweder festgelegt oder gelernt. Lassen Sie sie automatisch oder schalten Sie das Lernen aus.</translation>
    </message>
    <message>
      <source>The priors must lie between {smallest} and {largest}. Change them, or leave them automatic.</source>
      <translation>Die Priors müssen zwischen {smallest} und {largest} liegen. Ändern Sie sie oder lassen Sie sie automatisch.</translation>
    </message>
    <message>
      <source>The project “{name}” cannot be saved where it is: the folder is missing or read-only. Use a folder of your own, such as Documents.</source>
      <translation>Das Projekt „{name}“ lässt sich an seinem Ort nicht speichern: Der Ordner fehlt oder ist schreibgeschützt. Nutzen Sie einen eigenen Ordner, etwa „Dokumente“.</translation>
    </message>
    <message>
      <source>The project “{name}” could not be saved: the disk is full or no longer connected. Your earlier work is safe. Free some space or reconnect the drive, and try again.</source>
      <translation>Das Projekt „{name}“ ließ sich nicht speichern: Das Laufwerk ist voll oder nicht mehr verbunden. Ihre bisherige Arbeit ist sicher. Schaffen Sie Platz oder verbinden Sie das Laufwerk wieder, und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>The project “{name}” is damaged. Open a backup copy, or start a new project.</source>
      <translation>Das Projekt „{name}“ ist beschädigt. Öffnen Sie eine Sicherungskopie oder beginnen Sie ein neues Projekt.</translation>
    </message>
    <message>
      <source>The project “{name}” is open in another window. Close it there first.</source>
      <translation>Das Projekt „{name}“ ist in einem anderen Fenster geöffnet. Schließen Sie es zuerst dort.</translation>
    </message>
    <message>
      <source>The record is empty.</source>
      <translation>Der Datensatz ist leer.</translation>
    </message>
    <message>
      <source>The refined classifier has not learned your newest labels yet.</source>
      <translation>Der verfeinerte Klassifikator hat Ihre neuesten Kodierungen noch nicht gelernt.</translation>
    </message>
    <message>
      <source>The refined classifier needs at least {fewest} training labels, of which at least {each} are relevant and {each} are not. So far there are {relevant} relevant and {other} not relevant. Label more articles, or keep filtering by topics.</source>
      <translation>Der verfeinerte Klassifikator braucht mindestens {fewest} Trainingskodierungen, davon mindestens {each} relevante und {each} nicht relevante. Bisher sind {relevant} relevant und {other} nicht relevant. Kodieren Sie mehr Artikel oder filtern Sie weiter nach Themen.</translation>
    </message>
    <message>
      <source>The report has a methods paragraph for your paper, the flow of articles, every setting and the quality figures. It holds no article's text, so you can share it. Say here where the articles came from.</source>
      <translation>Der Bericht enthält einen Methodenabsatz für Ihre Publikation, den Verbleib der Artikel, alle Einstellungen und die Gütewerte. Er enthält keine Artikeltexte, Sie können ihn also weitergeben. Geben Sie hier an, woher die Artikel stammen.</translation>
    </message>
    <message>
      <source>The report is a web page, so its name must end in .html.</source>
      <translation>Der Bericht ist eine Webseite, sein Name muss daher auf .html enden.</translation>
    </message>
    <message>
      <source>The role at {place} is unknown and was left out. Use main or mention.</source>
      <translation>Die Rolle ({place}) ist unbekannt und wurde ausgelassen. Verwenden Sie Hauptthema oder Erwähnung.</translation>
    </message>
    <message>
      <source>The same record again: the same document number, or source, date and text.</source>
      <translation>Derselbe Datensatz doppelt: gleiche Dokumentnummer, oder Quelle, Datum und Text gleich.</translation>
    </message>
    <message>
      <source>The seed must be a whole number from 0 to {largest}. Choose another seed.</source>
      <translation>Der Startwert muss eine ganze Zahl von 0 bis {largest} sein. Wählen Sie einen anderen.</translation>
    </message>
    <message>
      <source>The server at {address} asks for a key. Enter the key and try again.</source>
      <translation>Der Server unter {address} verlangt einen Schlüssel. Geben Sie ihn ein und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>The server at {address} broke off its answer. Check the address, or restart the server.</source>
      <translation>Der Server unter {address} hat seine Antwort abgebrochen. Prüfen Sie die Adresse oder starten Sie den Server neu.</translation>
    </message>
    <message>
      <source>The server at {address} did not accept the key. Check it and try again.</source>
      <translation>Der Server unter {address} hat den Schlüssel abgelehnt. Prüfen Sie den Schlüssel und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>The server at {address} has no model called “{model}”. Choose one of its models, or download this one in the server’s own program.</source>
      <translation>Der Server unter {address} hat kein Modell namens „{model}“. Wählen Sie eines seiner Modelle oder laden Sie dieses im Programm des Servers herunter.</translation>
    </message>
    <message>
      <source>The server at {address} points to another address, to which nothing was sent. Enter the server’s final address, which may begin with https.</source>
      <translation>Der Server unter {address} verweist auf eine andere Adresse, an die nichts gesendet wurde. Geben Sie die endgültige Adresse ein; sie beginnt vielleicht mit https.</translation>
    </message>
    <message>
      <source>The server at {address} took too long to answer. Restart it, or try a smaller model.</source>
      <translation>Der Server unter {address} brauchte zu lange für die Antwort. Starten Sie ihn neu oder versuchen Sie ein kleineres Modell.</translation>
    </message>
    <message>
      <source>The server at {address} turned the request down ({detail}). Check the key if it needs one, and that “{model}” is loaded and suits this task.</source>
      <translation>Der Server unter {address} hat die Anfrage abgelehnt ({detail}). Prüfen Sie den Schlüssel, falls einer nötig ist, und ob „{model}“ geladen ist und zu dieser Aufgabe passt.</translation>
    </message>
    <message>
      <source>The sum of the rows below</source>
      <translation>Summe der Zeilen darunter</translation>
    </message>
    <message>
      <source>The test labels are not exactly floodgui's own random sample: labels were imported, or the articles changed. The figures hold only if the labelled articles are a random sample.</source>
      <translation>Die Testkodierungen sind nicht genau die Zufallsstichprobe von floodgui: Kodierungen wurden importiert, oder die Artikel haben sich geändert. Die Werte gelten nur, wenn die kodierten Artikel eine Zufallsstichprobe sind.</translation>
    </message>
    <message>
      <source>The test results are ready. Finish improving the filter first: changes made after you have seen them are noted with the figures.</source>
      <translation>Die Testergebnisse liegen vor. Verbessern Sie den Filter zuerst fertig: Änderungen, nachdem Sie die Werte gesehen haben, werden bei diesen vermerkt.</translation>
    </message>
    <message>
      <source>The text goes on. The export has all of it.</source>
      <translation>Der Text geht weiter. Der Export enthält ihn ganz.</translation>
    </message>
    <message>
      <source>The ticked topics together reach θ</source>
      <translation>Die angehakten Themen erreichen zusammen θ</translation>
    </message>
    <message>
      <source>The tuned topics and θ are now the filter.</source>
      <translation>Die optimierten Themen und θ sind jetzt der Filter.</translation>
    </message>
    <message>
      <source>The vote goes by the majority, so it has no θ to set.</source>
      <translation>Beim Mehrheitsentscheid gibt es kein θ einzustellen.</translation>
    </message>
    <message>
      <source>The workbook and the report will show the test results.</source>
      <translation>Arbeitsmappe und Bericht werden die Testergebnisse zeigen.</translation>
    </message>
    <message>
      <source>There are few test labels, so go by the intervals and not by the figures alone.</source>
      <translation>Es gibt nur wenige Testkodierungen. Halten Sie sich daher an die Intervalle, nicht an die Werte allein.</translation>
    </message>
    <message>
      <source>There are no articles yet. Add your files first.</source>
      <translation>Es gibt noch keine Artikel. Fügen Sie zuerst Ihre Dateien hinzu.</translation>
    </message>
    <message>
      <source>There are no files to import here. Choose the files that the database gave you.</source>
      <translation>Hier gibt es keine Dateien zum Importieren. Wählen Sie die Dateien aus Ihrer Datenbank.</translation>
    </message>
    <message>
      <source>There are no keywords yet. Choose a hazard, or type words to look for.</source>
      <translation>Es gibt noch keine Suchwörter. Wählen Sie eine Naturgefahr oder geben Sie Wörter ein.</translation>
    </message>
    <message>
      <source>There are no training labels yet.</source>
      <translation>Es gibt noch keine Trainingskodierungen.</translation>
    </message>
    <message>
      <source>There are too few articles or different words to find topics. Add more articles.</source>
      <translation>Es gibt zu wenige Artikel oder verschiedene Wörter, um Themen zu finden. Fügen Sie Artikel hinzu.</translation>
    </message>
    <message>
      <source>There are too few labels yet to tell whether θ is in the right place.</source>
      <translation>Es gibt noch zu wenige Kodierungen, um zu sagen, ob θ richtig liegt.</translation>
    </message>
    <message>
      <source>There is no column “{name}”. Choose the text column again.</source>
      <translation>Es gibt keine Spalte „{name}“. Wählen Sie die Textspalte erneut.</translation>
    </message>
    <message>
      <source>There is no connection to {address} ({reason}). Start Ollama, LM Studio or llama.cpp with its server switched on, and check the address.</source>
      <translation>Keine Verbindung zu {address} ({reason}). Starten Sie Ollama, LM Studio oder llama.cpp mit eingeschaltetem Server und prüfen Sie die Adresse.</translation>
    </message>
    <message>
      <source>There is no embedding model in “{name}”. Choose the folder that holds the model’s file config.json, or give a name from huggingface.co in the form publisher/model.</source>
      <translation>In „{name}“ liegt kein Embedding-Modell. Wählen Sie den Ordner mit der Datei config.json des Modells oder geben Sie einen Namen von huggingface.co in der Form Anbieter/Modell an.</translation>
    </message>
    <message>
      <source>There is no filter yet. Go to Topics, and press Train.</source>
      <translation>Es gibt noch keinen Filter. Gehen Sie zu „Themen“ und klicken Sie auf „Trainieren“.</translation>
    </message>
    <message>
      <source>There is no hazard called “{typed}”. Choose one of these: {choices}.</source>
      <translation>Es gibt keine Naturgefahr namens „{typed}“. Wählen Sie eine von diesen: {choices}.</translation>
    </message>
    <message>
      <source>There is no project at “{path}”. It may have been moved or emptied.</source>
      <translation>Unter „{path}“ liegt kein Projekt. Es wurde vielleicht verschoben oder geleert.</translation>
    </message>
    <message>
      <source>There is no sheet “{sheet}”. Choose another one.</source>
      <translation>Es gibt kein Tabellenblatt „{sheet}“. Wählen Sie ein anderes.</translation>
    </message>
    <message>
      <source>There is not enough room on the disk for “{name}”. Free some space, or choose another drive. An earlier file of that name is unchanged.</source>
      <translation>Für „{name}“ ist nicht genug Speicherplatz frei. Schaffen Sie Platz oder wählen Sie ein anderes Laufwerk. Eine frühere Datei dieses Namens ist unverändert.</translation>
    </message>
    <message>
      <source>These are not test results: the filter may have learned these labels. Do not report them.</source>
      <translation>Das sind keine Testergebnisse: Der Filter kann diese Kodierungen gelernt haben. Berichten Sie sie nicht.</translation>
    </message>
    <message>
      <source>These articles allow at most {most} topics, not {topics}. Choose fewer topics or add articles.</source>
      <translation>Diese Artikel erlauben höchstens {most} Themen, nicht {topics}. Wählen Sie weniger Themen oder fügen Sie Artikel hinzu.</translation>
    </message>
    <message>
      <source>These queries have no up-to-date filter, and will be missing: {names}.</source>
      <translation>Diese Abfragen haben keinen aktuellen Filter und werden fehlen: {names}.</translation>
    </message>
    <message>
      <source>These sample articles are invented. They show how floodgui works, not how well.</source>
      <translation>Diese Beispielartikel sind erfunden. Sie zeigen, wie floodgui arbeitet, aber nicht, wie gut.</translation>
    </message>
    <message>
      <source>These sheets were not read: {sheets}. If one holds articles, choose it and its columns.</source>
      <translation>Diese Tabellenblätter wurden nicht gelesen: {sheets}. Falls eines Artikel enthält, wählen Sie es und seine Spalten.</translation>
    </message>
    <message>
      <source>These words are left out of the topics. Add or delete any. Keywords always stay in.</source>
      <translation>Diese Wörter kommen nicht in die Themen. Ergänzen oder löschen Sie beliebige. Suchwörter bleiben immer enthalten.</translation>
    </message>
    <message>
      <source>This JSON file is damaged or cut off at line {number}. Download or save it again.</source>
      <translation>Diese JSON-Datei ist in Zeile {number} beschädigt oder abgeschnitten. Laden Sie sie erneut herunter oder speichern Sie sie neu.</translation>
    </message>
    <message>
      <source>This JSON file is damaged or cut off at record {number}. Download or save it again.</source>
      <translation>Diese JSON-Datei ist bei Datensatz {number} beschädigt oder abgeschnitten. Laden Sie sie erneut herunter oder speichern Sie sie neu.</translation>
    </message>
    <message>
      <source>This PDF holds no text; it is probably a scan. Download the articles as text, or run text recognition (OCR) on the file first.</source>
      <translation>Dieses PDF enthält keinen Text, es ist wohl ein Scan. Laden Sie die Artikel als Text herunter oder lassen Sie zuerst eine Texterkennung (OCR) laufen.</translation>
    </message>
    <message>
      <source>This PDF is damaged or incomplete. Download it again.</source>
      <translation>Dieses PDF ist beschädigt oder unvollständig. Laden Sie es erneut herunter.</translation>
    </message>
    <message>
      <source>This PDF is protected by a password. Save a copy without the password, and add that.</source>
      <translation>Dieses PDF ist durch ein Passwort geschützt. Speichern Sie eine Kopie ohne Passwort und fügen Sie diese hinzu.</translation>
    </message>
    <message>
      <source>This RTF file is damaged or incomplete. Download it again.</source>
      <translation>Diese RTF-Datei ist beschädigt oder unvollständig. Laden Sie sie erneut herunter.</translation>
    </message>
    <message>
      <source>This Word file is damaged or incomplete. Download it again.</source>
      <translation>Diese Word-Datei ist beschädigt oder unvollständig. Laden Sie sie erneut herunter.</translation>
    </message>
    <message>
      <source>This Word file unpacks to more than {size} MB. Download it in smaller parts.</source>
      <translation>Diese Word-Datei ist entpackt größer als {size} MB. Laden Sie sie in kleineren Teilen herunter.</translation>
    </message>
    <message>
      <source>This archive holds more than the limit of {limit} files. Unpack it yourself first.</source>
      <translation>Dieses Archiv enthält mehr als die erlaubten {limit} Dateien. Entpacken Sie es zuerst selbst.</translation>
    </message>
    <message>
      <source>This archive is packed in an unusual way. Unpack it yourself first.</source>
      <translation>Dieses Archiv ist ungewöhnlich gepackt. Entpacken Sie es zuerst selbst.</translation>
    </message>
    <message>
      <source>This archive is protected by a password. Unpack it yourself first.</source>
      <translation>Dieses Archiv ist durch ein Passwort geschützt. Entpacken Sie es zuerst selbst.</translation>
    </message>
    <message>
      <source>This brings back that export's files, keywords, model, θ and hand decisions. Newer labels stay.</source>
      <translation>Das holt Dateien, Suchwörter, Modell, θ und Handentscheidungen jenes Exports zurück. Neuere Kodierungen bleiben.</translation>
    </message>
    <message>
      <source>This copy of floodgui cannot run an embedding model itself. Use one from a server such as Ollama or LM Studio, or install floodgui with pip and the extra “embeddings”.</source>
      <translation>Diese floodgui-Installation kann selbst kein Embedding-Modell ausführen. Nutzen Sie eines von einem Server wie Ollama oder LM Studio, oder installieren Sie floodgui mit pip und dem Zusatz „embeddings“.</translation>
    </message>
    <message>
      <source>This file could not be read ({cause}). Check the drive, and try again.</source>
      <translation>Diese Datei ließ sich nicht lesen ({cause}). Prüfen Sie das Laufwerk und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>This file holds more than {limit} MB, the limit for its kind. Split it into smaller files.</source>
      <translation>Diese Datei ist größer als {limit} MB, die Grenze für ihre Art. Teilen Sie sie in kleinere Dateien.</translation>
    </message>
    <message>
      <source>This file holds no articles. Check that it is the right file, or download it again.</source>
      <translation>Diese Datei enthält keine Artikel. Prüfen Sie, ob es die richtige ist, oder laden Sie sie erneut herunter.</translation>
    </message>
    <message>
      <source>This file holds no text. Download it again.</source>
      <translation>Diese Datei enthält keinen Text. Laden Sie sie erneut herunter.</translation>
    </message>
    <message>
      <source>This file is damaged or incomplete. Download or save it again.</source>
      <translation>Diese Datei ist beschädigt oder unvollständig. Laden Sie sie erneut herunter oder speichern Sie sie neu.</translation>
    </message>
    <message>
      <source>This file is damaged, or its text is in an unknown or mixed encoding. Save it again as UTF-8.</source>
      <translation>Diese Datei ist beschädigt, oder ihr Zeichensatz ist unbekannt oder gemischt. Speichern Sie sie neu als UTF-8.</translation>
    </message>
    <message>
      <source>This file is empty. Download or save it again.</source>
      <translation>Diese Datei ist leer. Laden Sie sie erneut herunter oder speichern Sie sie neu.</translation>
    </message>
    <message>
      <source>This file is incomplete, so articles may be missing. Download it again.</source>
      <translation>Diese Datei ist unvollständig, es können also Artikel fehlen. Laden Sie sie erneut herunter.</translation>
    </message>
    <message>
      <source>This file is locked, or you may not read it. Close it in other programs, and try again.</source>
      <translation>Diese Datei ist gesperrt, oder Sie dürfen sie nicht lesen. Schließen Sie sie in anderen Programmen und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>This file is named like a table, but no columns with headings were found in it. Open it in a spreadsheet, give the columns headings such as “text”, and save it as XLSX.</source>
      <translation>Diese Datei ist wie eine Tabelle benannt, enthält aber keine Spalten mit Überschriften. Öffnen Sie sie in einer Tabellenkalkulation, geben Sie den Spalten Überschriften wie „Text“ und speichern Sie sie als XLSX.</translation>
    </message>
    <message>
      <source>This file is protected by a password. Open it, and save a copy without one.</source>
      <translation>Diese Datei ist durch ein Passwort geschützt. Öffnen Sie sie und speichern Sie eine Kopie ohne Passwort.</translation>
    </message>
    <message>
      <source>This file seems to hold several articles in an unknown layout: lines like "{line}" recur. In the window, use "Split at lines like this one" and pick a line that every article has. If it is a single article, pick its first line.</source>
      <translation>Diese Datei scheint mehrere Artikel in unbekanntem Aufbau zu enthalten: Zeilen wie „{line}“ kehren wieder. Nutzen Sie im Fenster „An solchen Zeilen trennen“ und wählen Sie eine Zeile, die jeder Artikel hat. Ist es ein einzelner Artikel, wählen Sie seine erste Zeile.</translation>
    </message>
    <message>
      <source>This file unpacks to more than {ratio} times its size, which is over the limit and unlike real articles. If you trust it, unpack it yourself, or save it as CSV.</source>
      <translation>Diese Datei ist entpackt mehr als {ratio}-mal so groß. Das liegt über der Grenze und passt nicht zu echten Artikeln. Wenn Sie ihr trauen, entpacken Sie sie selbst oder speichern Sie sie als CSV.</translation>
    </message>
    <message>
      <source>This file was not found. Check its name and folder.</source>
      <translation>Diese Datei wurde nicht gefunden. Prüfen Sie Namen und Ordner.</translation>
    </message>
    <message>
      <source>This file was read without problems.</source>
      <translation>Diese Datei wurde ohne Probleme gelesen.</translation>
    </message>
    <message>
      <source>This filter</source>
      <translation>Dieser Filter</translation>
    </message>
    <message>
      <source>This folder or archive holds no files to import. Choose another one.</source>
      <translation>Dieser Ordner oder dieses Archiv enthält keine Dateien zum Importieren. Wählen Sie etwas anderes.</translation>
    </message>
    <message>
      <source>This is a picture, not text. Import the articles as the database exported them.</source>
      <translation>Das ist ein Bild, kein Text. Importieren Sie die Artikel so, wie die Datenbank sie exportiert hat.</translation>
    </message>
    <message>
      <source>This is a project or a database, not a file of articles. Open a project instead.</source>
      <translation>Das ist ein Projekt oder eine Datenbank, keine Datei mit Artikeln. Nutzen Sie stattdessen „Projekt öffnen“.</translation>
    </message>
    <message>
      <source>This is an old Word file (.doc). Open it in Word, and save it as DOCX.</source>
      <translation>Das ist eine alte Word-Datei (.doc). Öffnen Sie sie in Word und speichern Sie sie als DOCX.</translation>
    </message>
    <message>
      <source>This is an old Word file or one with a password. Open it in Word and save it as DOCX, without a password.</source>
      <translation>Das ist eine alte Word-Datei oder eine mit Passwort. Öffnen Sie sie in Word und speichern Sie sie ohne Passwort als DOCX.</translation>
    </message>
    <message>
      <source>This is an old office file, such as Word’s .doc. Open it, and save it as DOCX or XLSX.</source>
      <translation>Das ist eine alte Office-Datei, etwa .doc aus Word. Öffnen Sie sie und speichern Sie sie als DOCX oder XLSX.</translation>
    </message>
    <message>
      <source>This is not a table or a document that can be read. Save it as XLSX, DOCX or UTF-8 text.</source>
      <translation>Das ist keine lesbare Tabelle und kein lesbares Dokument. Speichern Sie die Datei als XLSX, DOCX oder UTF-8-Text.</translation>
    </message>
    <message>
      <source>This is not an ordinary file. Save its contents as a file first.</source>
      <translation>Das ist keine gewöhnliche Datei. Speichern Sie den Inhalt zuerst als Datei.</translation>
    </message>
    <message>
      <source>This is the list of the documents in a download, not an article.</source>
      <translation>Das ist die Liste der Dokumente eines Downloads, kein Artikel.</translation>
    </message>
    <message>
      <source>This kind of office file cannot be read. Open it, and save it as DOCX or XLSX.</source>
      <translation>Diese Art von Office-Datei ist nicht lesbar. Öffnen Sie sie und speichern Sie sie als DOCX oder XLSX.</translation>
    </message>
    <message>
      <source>This left {kept} relevant articles; {not_scored} could not be scored.</source>
      <translation>Es blieben {kept} relevante Artikel; {not_scored} ließen sich nicht bewerten.</translation>
    </message>
    <message>
      <source>This step works with the topics of your articles, which training finds.</source>
      <translation>Dieser Schritt braucht die Themen Ihrer Artikel. Das Training findet sie.</translation>
    </message>
    <message>
      <source>This table has more than the limit of {limit} columns. Save it with fewer.</source>
      <translation>Diese Tabelle hat mehr als die erlaubten {limit} Spalten. Speichern Sie sie mit weniger.</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>Schwelle</translation>
    </message>
    <message>
      <source>Threshold θ</source>
      <translation>Schwelle θ</translation>
    </message>
    <message>
      <source>Tick a topic</source>
      <translation>Thema anhaken</translation>
    </message>
    <message>
      <source>Tick these</source>
      <translation>Diese anhaken</translation>
    </message>
    <message>
      <source>Tick three trained classifiers. Where no two of them agree, the article stays undecided.</source>
      <translation>Haken Sie drei trainierte Klassifikatoren an. Wo keine zwei übereinstimmen, bleibt der Artikel unentschieden.</translation>
    </message>
    <message>
      <source>Tick topics</source>
      <translation>Themen anhaken</translation>
    </message>
    <message>
      <source>Tick word forms</source>
      <translation>Wortformen anhaken</translation>
    </message>
    <message>
      <source>Ticked</source>
      <translation>Angehakt</translation>
    </message>
    <message>
      <source>Ticked topics</source>
      <translation>Angehakte Themen</translation>
    </message>
    <message>
      <source>Ticked, with the number of articles: {forms}</source>
      <translation>Angehakt, mit Zahl der Artikel: {forms}</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Zeit</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Titel</translation>
    </message>
    <message>
      <source>Too few articles to find topics in: {count} different ones, where at least {fewest} are needed. Add more articles, or simply read these.</source>
      <translation>Zu wenige Artikel, um Themen zu finden: {count} verschiedene, nötig sind mindestens {fewest}. Fügen Sie Artikel hinzu oder lesen Sie diese einfach.</translation>
    </message>
    <message>
      <source>Too few words are left to find topics in (words: {words}, articles: {articles}). Add more articles, check that the right column is used as the text, or loosen the limits on rare and common words.</source>
      <translation>Es bleiben zu wenige Wörter, um Themen zu finden (Wörter: {words}, Artikel: {articles}). Fügen Sie Artikel hinzu, prüfen Sie, ob die richtige Spalte als Text dient, oder lockern Sie die Grenzen für seltene und häufige Wörter.</translation>
    </message>
    <message>
      <source>Too long</source>
      <translation>Zu lang</translation>
    </message>
    <message>
      <source>Too short</source>
      <translation>Zu kurz</translation>
    </message>
    <message>
      <source>Top articles</source>
      <translation>Typische Artikel</translation>
    </message>
    <message>
      <source>Top words</source>
      <translation>Wichtigste Wörter</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>Thema</translation>
    </message>
    <message>
      <source>Topic around the keywords: {words}</source>
      <translation>Fundstellen-Thema: {words}</translation>
    </message>
    <message>
      <source>Topic of the article: {words}</source>
      <translation>Thema: {words}</translation>
    </message>
    <message>
      <source>Topics</source>
      <translation>Themen</translation>
    </message>
    <message>
      <source>Topics (K)</source>
      <translation>Themen (K)</translation>
    </message>
    <message>
      <source>Topics and θ</source>
      <translation>Themen und θ</translation>
    </message>
    <message>
      <source>Topics and θ are the automatic choice</source>
      <translation>Themen und θ sind die automatische Wahl</translation>
    </message>
    <message>
      <source>Topics and θ were chosen automatically, without labels.</source>
      <translation>Themen und θ wurden automatisch und ohne Kodierungen gewählt.</translation>
    </message>
    <message>
      <source>Train</source>
      <translation>Trainieren</translation>
    </message>
    <message>
      <source>Train again</source>
      <translation>Neu trainieren</translation>
    </message>
    <message>
      <source>Train on at most</source>
      <translation>Trainieren an höchstens</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Training</translation>
    </message>
    <message>
      <source>Training gives a new model with automatic topics and θ, in place of the filter that you have set up. Your labels stay, and Undo brings the present filter back.</source>
      <translation>Das Training ersetzt Ihren eingerichteten Filter durch ein neues Modell mit automatischen Themen und θ. Ihre Kodierungen bleiben, und „Rückgängig“ holt den jetzigen Filter zurück.</translation>
    </message>
    <message>
      <source>Training is done, and the topics that go with your keywords are ticked.</source>
      <translation>Das Training ist fertig. Die Themen, die zu Ihren Suchwörtern passen, sind angehakt.</translation>
    </message>
    <message>
      <source>Training labels</source>
      <translation>Trainingskodierungen</translation>
    </message>
    <message>
      <source>Training labels: make the filter better</source>
      <translation>Trainingskodierungen: den Filter verbessern</translation>
    </message>
    <message>
      <source>Training model {number} of {count}</source>
      <translation>Modell {number} von {count} wird trainiert</translation>
    </message>
    <message>
      <source>Training needs at least 1 pass. Choose more passes.</source>
      <translation>Das Training braucht mindestens 1 Durchlauf. Wählen Sie mehr Durchläufe.</translation>
    </message>
    <message>
      <source>Try the sample</source>
      <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
      <source>Trying other seeds</source>
      <translation>Andere Startwerte werden erprobt</translation>
    </message>
    <message>
      <source>Tune topics and θ</source>
      <translation>Themen und θ optimieren</translation>
    </message>
    <message>
      <source>Tuning</source>
      <translation>Optimierung</translation>
    </message>
    <message>
      <source>Tuning needs training labels. Label some articles first.</source>
      <translation>Die Optimierung braucht Trainingskodierungen. Kodieren Sie zuerst einige Artikel.</translation>
    </message>
    <message>
      <source>Two coders agreed on {agreed} of {count} test stories (Krippendorff's α = {alpha}), and settled {settled} of their differences.</source>
      <translation>Zwei Kodierende stimmten bei {agreed} von {count} Testmeldungen überein (Krippendorffs α = {alpha}) und klärten {settled} ihrer Abweichungen.</translation>
    </message>
    <message>
      <source>Unchecked</source>
      <translation>Ungeprüft</translation>
    </message>
    <message>
      <source>Unchecked: this filter has not been tested on labels, so nobody knows yet how good it is.</source>
      <translation>Ungeprüft: Dieser Filter wurde nicht an Kodierungen getestet, seine Güte ist also noch unbekannt.</translation>
    </message>
    <message>
      <source>Undecided</source>
      <translation>Offen</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <source>Unsure</source>
      <translation>Unsicher</translation>
    </message>
    <message>
      <source>Untick a topic</source>
      <translation>Thema abwählen</translation>
    </message>
    <message>
      <source>Untick these</source>
      <translation>Diese abwählen</translation>
    </message>
    <message>
      <source>Untick word forms</source>
      <translation>Wortformen abwählen</translation>
    </message>
    <message>
      <source>Unticked word forms</source>
      <translation>Abgewählte Wortformen</translation>
    </message>
    <message>
      <source>Unticked: {forms}</source>
      <translation>Abgewählt: {forms}</translation>
    </message>
    <message>
      <source>Update it with the new labels</source>
      <translation>Neue Kodierungen lernen</translation>
    </message>
    <message>
      <source>Updating</source>
      <translation>Aktualisierung</translation>
    </message>
    <message>
      <source>Upwards</source>
      <translation>Senkrecht</translation>
    </message>
    <message>
      <source>Use a model as it is (quicker)</source>
      <translation>Modell unverändert nutzen (schneller)</translation>
    </message>
    <message>
      <source>Use a model from Ollama or LM Studio</source>
      <translation>Modell aus Ollama oder LM Studio nutzen</translation>
    </message>
    <message>
      <source>Use that server</source>
      <translation>Diesen Server nutzen</translation>
    </message>
    <message>
      <source>Use the refined classifier</source>
      <translation>Verfeinerten Klassifikator nutzen</translation>
    </message>
    <message>
      <source>Use the selected</source>
      <translation>Auswahl verwenden</translation>
    </message>
    <message>
      <source>Use this θ</source>
      <translation>Dieses θ übernehmen</translation>
    </message>
    <message>
      <source>Use topics and θ</source>
      <translation>Themen und θ nutzen</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Wert</translation>
    </message>
    <message>
      <source>Versions</source>
      <translation>Versionen</translation>
    </message>
    <message>
      <source>Vote…</source>
      <translation>Mehrheit…</translation>
    </message>
    <message>
      <source>Wanted margin</source>
      <translation>Gewünschte Genauigkeit</translation>
    </message>
    <message>
      <source>We adjusted topics and θ by inspection.</source>
      <translation>Themen und θ passten wir nach Durchsicht an.</translation>
    </message>
    <message>
      <source>We adjusted topics and θ with the help of {count} training labels.</source>
      <translation>Themen und θ passten wir mithilfe von {count} Trainingskodierungen an.</translation>
    </message>
    <message>
      <source>We filtered them with floodgui {version}, which builds on the use of topic models as binary classifiers by Madureira, de Brito and Niekler (arXiv:2605.03450).</source>
      <translation>Wir filterten die Artikel mit floodgui {version}, das auf dem Einsatz von Themenmodellen als binäre Klassifikatoren nach Madureira, de Brito und Niekler (arXiv:2605.03450) aufbaut.</translation>
    </message>
    <message>
      <source>We fitted an {kind} topic model with {topics} topics to {count} stories.</source>
      <translation>Wir schätzten ein {kind}-Themenmodell mit {topics} Themen an {count} Meldungen.</translation>
    </message>
    <message>
      <source>We retrieved {count} articles from {database} on {date}, with the query {search}.</source>
      <translation>Wir haben am {date} mit der Suchanfrage {search} insgesamt {count} Artikel aus {database} abgerufen.</translation>
    </message>
    <message>
      <source>Web page</source>
      <translation>Webseite</translation>
    </message>
    <message>
      <source>What answers at {address} does not seem to be a server for language models. Check the address and the number after the colon.</source>
      <translation>Unter {address} antwortet offenbar kein Server für Sprachmodelle. Prüfen Sie die Adresse und die Zahl nach dem Doppelpunkt.</translation>
    </message>
    <message>
      <source>What decided this article</source>
      <translation>Was bei diesem Artikel den Ausschlag gab</translation>
    </message>
    <message>
      <source>What follows NOT is no keyword, and removes no articles here: {words}.</source>
      <translation>Was auf NICHT (NOT) folgt, ist kein Suchwort und entfernt hier keine Artikel: {words}.</translation>
    </message>
    <message>
      <source>Where an article had been labelled or decided by hand (n = {count}), that decision held.</source>
      <translation>War ein Artikel kodiert oder von Hand entschieden worden (n = {count}), galt diese Entscheidung.</translation>
    </message>
    <message>
      <source>Where should the project be saved?</source>
      <translation>Wo soll das Projekt gespeichert werden?</translation>
    </message>
    <message>
      <source>Where they disagree</source>
      <translation>Wo sie uneins sind</translation>
    </message>
    <message>
      <source>Where two classifiers disagree, the articles appear here.</source>
      <translation>Hier erscheinen die Artikel, bei denen zwei Klassifikatoren uneins sind.</translation>
    </message>
    <message>
      <source>Wildfire</source>
      <translation>Waldbrand</translation>
    </message>
    <message>
      <source>With 95% intervals</source>
      <translation>Mit 95-%-Intervallen</translation>
    </message>
    <message>
      <source>With θ = 0, everything is kept. floodgui chooses that when nearly all articles look relevant.</source>
      <translation>Mit θ = 0 wird alles behalten. floodgui wählt das, wenn fast alle Artikel relevant wirken.</translation>
    </message>
    <message>
      <source>With θ a quarter higher</source>
      <translation>Mit θ um ein Viertel höher</translation>
    </message>
    <message>
      <source>With θ a quarter lower</source>
      <translation>Mit θ um ein Viertel niedriger</translation>
    </message>
    <message>
      <source>Without a date, and not shown: {before} before filtering, {after} after.</source>
      <translation>Ohne Datum und nicht gezeigt: {before} vor dem Filtern, {after} danach.</translation>
    </message>
    <message>
      <source>Word form</source>
      <translation>Wortform</translation>
    </message>
    <message>
      <source>Word forms</source>
      <translation>Wortformen</translation>
    </message>
    <message>
      <source>Word: {word}</source>
      <translation>Wort: {word}</translation>
    </message>
    <message>
      <source>Words in the model</source>
      <translation>Wörter im Modell</translation>
    </message>
    <message>
      <source>Write down what counts as relevant before you start, and keep to it.</source>
      <translation>Notieren Sie vorab, was als relevant gilt, und bleiben Sie dabei.</translation>
    </message>
    <message>
      <source>Writing {name}</source>
      <translation>{name} wird geschrieben</translation>
    </message>
    <message>
      <source>Wrongly dropped</source>
      <translation>Falsch verworfen</translation>
    </message>
    <message>
      <source>Wrongly kept</source>
      <translation>Falsch behalten</translation>
    </message>
    <message>
      <source>Year</source>
      <translation>Jahr</translation>
    </message>
    <message>
      <source>You cannot save files in the folder “{folder}”. Choose another folder.</source>
      <translation>Im Ordner „{folder}“ können Sie nichts speichern. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
      <source>Your coding rule</source>
      <translation>Ihre Kodierregel</translation>
    </message>
    <message>
      <source>Your labels and hand decisions hold for one hazard. Another one needs a query of its own.</source>
      <translation>Ihre Kodierungen und Handentscheidungen gelten für eine Naturgefahr. Eine andere braucht eine eigene Abfrage.</translation>
    </message>
    <message>
      <source>Your labels suggest θ = {theta}, which keeps {new} articles instead of {old}.</source>
      <translation>Ihre Kodierungen sprechen für θ = {theta}. Damit bleiben {new} statt {old} Artikel.</translation>
    </message>
    <message>
      <source>Your labels support the present θ, and are enough for the refined classifier.</source>
      <translation>Ihre Kodierungen stützen das jetzige θ und reichen für den verfeinerten Klassifikator.</translation>
    </message>
    <message>
      <source>Your labels support the present θ.</source>
      <translation>Ihre Kodierungen stützen das jetzige θ.</translation>
    </message>
    <message>
      <source>Your test labels become training labels, and you label a new random sample for testing. This cannot be undone.</source>
      <translation>Ihre Testkodierungen werden zu Trainingskodierungen, und Sie kodieren für den Test eine neue Zufallsstichprobe. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
      <source>[database]</source>
      <translation>[Datenbank]</translation>
    </message>
    <message>
      <source>[date]</source>
      <translation>[Datum]</translation>
    </message>
    <message>
      <source>[query]</source>
      <translation>[Suchanfrage]</translation>
    </message>
    <message>
      <source>about {time} left</source>
      <translation>noch etwa {time}</translation>
    </message>
    <message>
      <source>and {count} rarer ones</source>
      <translation>und {count} seltenere</translation>
    </message>
    <message>
      <source>as floodgui would</source>
      <translation>wie floodgui es täte</translation>
    </message>
    <message>
      <source>back to the last article</source>
      <translation>zurück zum letzten Artikel</translation>
    </message>
    <message>
      <source>date</source>
      <translation>Datum</translation>
    </message>
    <message>
      <source>document_number</source>
      <translation>Dokumentnummer</translation>
    </message>
    <message>
      <source>en-GB</source>
      <translation>de</translation>
    </message>
    <message>
      <source>file</source>
      <translation>Datei</translation>
    </message>
    <message>
      <source>floodgui finds the topics in your articles, and ticks those that go with your keywords. This needs no settings, and usually takes less than a minute.</source>
      <translation>floodgui findet die Themen Ihrer Artikel und hakt die an, die zu Ihren Suchwörtern passen. Das braucht keine Einstellungen und dauert meist weniger als eine Minute.</translation>
    </message>
    <message>
      <source>floodgui is still busy ({job}). Stop that? Everything else is saved.</source>
      <translation>floodgui arbeitet noch ({job}). Das anhalten? Alles andere ist gespeichert.</translation>
    </message>
    <message>
      <source>floodgui is still busy ({job}). Wait for it or cancel it, and try again.</source>
      <translation>floodgui arbeitet noch ({job}). Warten Sie oder brechen Sie ab, und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
      <source>floodgui manual</source>
      <translation>floodgui-Handbuch</translation>
    </message>
    <message>
      <source>floodgui needs the words that you searched for, to tell which topics are yours.</source>
      <translation>floodgui braucht die Wörter, nach denen Sie gesucht haben, um Ihre Themen zu erkennen.</translation>
    </message>
    <message>
      <source>floodgui picks the articles it can learn most from. About 50 make a clearly better filter.</source>
      <translation>floodgui wählt die Artikel, aus denen es am meisten lernt. Etwa 50 verbessern den Filter deutlich.</translation>
    </message>
    <message>
      <source>floodgui project</source>
      <translation>floodgui-Projekt</translation>
    </message>
    <message>
      <source>floodgui reads Excel and CSV tables, and downloads from wiso, Nexis, Factiva, APA, ProQuest, Europresse and Swissdox. Folders and ZIP archives work too. Your articles stay on this computer.</source>
      <translation>floodgui liest Excel- und CSV-Tabellen sowie Downloads aus wiso, Nexis, Factiva, APA, ProQuest, Europresse und Swissdox, auch in Ordnern und ZIP-Archiven. Ihre Artikel bleiben auf diesem Computer.</translation>
    </message>
    <message>
      <source>floodgui {version}, free under the MIT licence. It is built with Qt, gensim and other libraries, each under its own licence.

The method goes back to Madureira, de Brito and Niekler, “Retrieving Floods without Floodlights” (arXiv:2605.03450).</source>
      <translation>floodgui {version}, freie Software unter der MIT-Lizenz. Es nutzt Qt, gensim und weitere Bibliotheken, jede unter ihrer eigenen Lizenz.

Die Methode geht zurück auf Madureira, de Brito und Niekler, „Retrieving Floods without Floodlights“ (arXiv:2605.03450).</translation>
    </message>
    <message>
      <source>hazards</source>
      <translation>Naturgefahren</translation>
    </message>
    <message>
      <source>id</source>
      <translation>ID</translation>
    </message>
    <message>
      <source>input_id</source>
      <translation>Original-ID</translation>
    </message>
    <message>
      <source>keyword in the top {k} words</source>
      <translation>Suchwort unter den ersten {k} Wörtern</translation>
    </message>
    <message>
      <source>keyword probability of {gamma} or more</source>
      <translation>Suchwortanteil ab {gamma}</translation>
    </message>
    <message>
      <source>learned, starting from {priors}</source>
      <translation>gelernt, ausgehend von {priors}</translation>
    </message>
    <message>
      <source>line {number}</source>
      <translation>Zeile {number}</translation>
    </message>
    <message>
      <source>no</source>
      <translation>nein</translation>
    </message>
    <message>
      <source>no limit</source>
      <translation>keine Grenze</translation>
    </message>
    <message>
      <source>not defined</source>
      <translation>nicht definiert</translation>
    </message>
    <message>
      <source>reason</source>
      <translation>Grund</translation>
    </message>
    <message>
      <source>record {number}</source>
      <translation>Datensatz {number}</translation>
    </message>
    <message>
      <source>relevant</source>
      <translation>Relevant</translation>
    </message>
    <message>
      <source>score</source>
      <translation>Score</translation>
    </message>
    <message>
      <source>sheet “{sheet}”, row {row}</source>
      <translation>Blatt „{sheet}“, Zeile {row}</translation>
    </message>
    <message>
      <source>source</source>
      <translation>Quelle</translation>
    </message>
    <message>
      <source>story</source>
      <translation>Meldung</translation>
    </message>
    <message>
      <source>text</source>
      <translation>Text</translation>
    </message>
    <message>
      <source>title</source>
      <translation>Titel</translation>
    </message>
    <message>
      <source>topics picked by floodgui</source>
      <translation>von floodgui gewählte Themen</translation>
    </message>
    <message>
      <source>with a keyword in the top k words</source>
      <translation>mit Suchwort unter den ersten k Wörtern</translation>
    </message>
    <message>
      <source>with a keyword probability of γ or more</source>
      <translation>mit Suchwortanteil ab γ</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>ja</translation>
    </message>
    <message>
      <source>{address} is not on this computer, so nothing was sent. Use a server on this computer, or agree to sending the articles there if your licence allows it.</source>
      <translation>{address} liegt nicht auf diesem Computer, daher wurde nichts gesendet. Nutzen Sie einen Server auf diesem Computer oder stimmen Sie dem Senden der Artikel zu, wenn Ihre Lizenz es erlaubt.</translation>
    </message>
    <message>
      <source>{count} relevant</source>
      <translation>{count} relevant</translation>
    </message>
    <message>
      <source>{first} to {last}</source>
      <translation>{first} bis {last}</translation>
    </message>
    <message>
      <source>{keyword} was read as one phrase. For separate keywords, put commas between the words.</source>
      <translation>{keyword} wurde als eine Wortgruppe gelesen. Für einzelne Suchwörter setzen Sie Kommas dazwischen.</translation>
    </message>
    <message>
      <source>{kind}, K = {topics}, {passes} passes, seed {seed}</source>
      <translation>{kind}, K = {topics}, {passes} Durchläufe, Startwert {seed}</translation>
    </message>
    <message>
      <source>{kind}, {count} topics</source>
      <translation>{kind}, {count} Themen</translation>
    </message>
    <message>
      <source>{method} (in use)</source>
      <translation>Aktiv: {method}</translation>
    </message>
    <message>
      <source>{method} (not set up)</source>
      <translation>Fehlt: {method}</translation>
    </message>
    <message>
      <source>{model} for the {count} stories nearest θ, topics for the rest</source>
      <translation>{model} für die {count} Meldungen am nächsten an θ, Themen für die übrigen</translation>
    </message>
    <message>
      <source>{model}, fine-tuned on {count} labels</source>
      <translation>{model}, nachtrainiert an {count} Kodierungen</translation>
    </message>
    <message>
      <source>{model}, frozen, with {count} labels</source>
      <translation>{model}, unverändert, mit {count} Kodierungen</translation>
    </message>
    <message>
      <source>{name} - methods report</source>
      <translation>{name} - Methodenbericht</translation>
    </message>
    <message>
      <source>{name} - relevant articles</source>
      <translation>{name} - relevante Artikel</translation>
    </message>
    <message>
      <source>{name}, and {n} more file like it</source>
      <translation>{name} und {n} gleichartige Datei</translation>
    </message>
    <message>
      <source>{name}, and {n} more files like it</source>
      <translation>{name} und {n} gleichartige Dateien</translation>
    </message>
    <message>
      <source>{number}%</source>
      <translation>{number} %</translation>
    </message>
    <message>
      <source>{n} article</source>
      <translation>{n} Artikel</translation>
    </message>
    <message>
      <source>{n} articles</source>
      <translation>{n} Artikel</translation>
    </message>
    <message>
      <source>{n} date could not be read, and is kept as typed.</source>
      <translation>{n} Datum war nicht lesbar und bleibt, wie es dasteht.</translation>
    </message>
    <message>
      <source>{n} dates could not be read, and are kept as typed.</source>
      <translation>{n} Datumsangaben waren nicht lesbar und bleiben, wie sie dastehen.</translation>
    </message>
    <message>
      <source>{n} file could not be read.</source>
      <translation>{n} Datei ließ sich nicht lesen.</translation>
    </message>
    <message>
      <source>{n} file was already there, and added nothing.</source>
      <translation>{n} Datei war schon vorhanden und brachte nichts Neues.</translation>
    </message>
    <message>
      <source>{n} file was read with problems.</source>
      <translation>{n} Datei wurde mit Problemen gelesen.</translation>
    </message>
    <message>
      <source>{n} files could not be read.</source>
      <translation>{n} Dateien ließen sich nicht lesen.</translation>
    </message>
    <message>
      <source>{n} files were already there, and added nothing.</source>
      <translation>{n} Dateien waren schon vorhanden und brachten nichts Neues.</translation>
    </message>
    <message>
      <source>{n} files were read with problems.</source>
      <translation>{n} Dateien wurden mit Problemen gelesen.</translation>
    </message>
    <message>
      <source>{n} h</source>
      <translation>{n} Std.</translation>
    </message>
    <message>
      <source>{n} min</source>
      <translation>{n} Min.</translation>
    </message>
    <message>
      <source>{n} relevant article</source>
      <translation>{n} relevanter Artikel</translation>
    </message>
    <message>
      <source>{n} relevant articles</source>
      <translation>{n} relevante Artikel</translation>
    </message>
    <message>
      <source>{n} reprint</source>
      <translation>{n} Nachdruck</translation>
    </message>
    <message>
      <source>{n} reprints</source>
      <translation>{n} Nachdrucke</translation>
    </message>
    <message>
      <source>{n} s</source>
      <translation>{n} s</translation>
    </message>
    <message>
      <source>{n} test label</source>
      <translation>{n} Testkodierung</translation>
    </message>
    <message>
      <source>{n} test label was changed after results had been seen.</source>
      <translation>{n} Testkodierung wurde geändert, nachdem Ergebnisse angesehen worden waren.</translation>
    </message>
    <message>
      <source>{n} test labels</source>
      <translation>{n} Testkodierungen</translation>
    </message>
    <message>
      <source>{n} test labels were changed after results had been seen.</source>
      <translation>{n} Testkodierungen wurden geändert, nachdem Ergebnisse angesehen worden waren.</translation>
    </message>
    <message>
      <source>{n} training label</source>
      <translation>{n} Trainingskodierung</translation>
    </message>
    <message>
      <source>{n} training labels</source>
      <translation>{n} Trainingskodierungen</translation>
    </message>
    <message>
      <source>{outcome}, most of all through topic {topic}</source>
      <translation>{outcome}, vor allem durch Thema {topic}</translation>
    </message>
    <message>
      <source>{outcome}; the largest topic is {topic}</source>
      <translation>{outcome}; das größte Thema ist {topic}</translation>
    </message>
    <message>
      <source>{ticked} of {count} forms</source>
      <translation>{ticked} von {count} Formen</translation>
    </message>
    <message>
      <source>{ticked} of {count} topics</source>
      <translation>{ticked} von {count} Themen</translation>
    </message>
    <message>
      <source>{title}: article {number}</source>
      <translation>{title}: Artikel {number}</translation>
    </message>
    <message>
      <source>{title}: article {number} of {count}</source>
      <translation>{title}: Artikel {number} von {count}</translation>
    </message>
    <message>
      <source>{value} ({low} to {high})</source>
      <translation>{value} ({low} bis {high})</translation>
    </message>
    <message>
      <source>± {points} percentage points</source>
      <translation>± {points} Prozentpunkte</translation>
    </message>
    <message>
      <source>“{keyword}” cannot be searched for. Give each word some letters, as in flood*.</source>
      <translation>Nach „{keyword}“ lässt sich nicht suchen. Jedes Wort braucht Buchstaben, wie in Flut*.</translation>
    </message>
    <message>
      <source>“{model}” gave no usable answer about any of the first articles. Try another model.</source>
      <translation>„{model}“ gab zu keinem der ersten Artikel eine brauchbare Antwort. Versuchen Sie ein anderes Modell.</translation>
    </message>
    <message>
      <source>“{model}” gave no usable embeddings. Choose one of the server’s embedding models.</source>
      <translation>„{model}“ lieferte keine brauchbaren Embeddings. Wählen Sie eines der Embedding-Modelle des Servers.</translation>
    </message>
    <message>
      <source>“{model}” runs on the internet, not on this computer, so nothing was sent. Choose another model, or agree to sending the articles if your licence allows it.</source>
      <translation>„{model}“ läuft im Internet, nicht auf diesem Computer, daher wurde nichts gesendet. Wählen Sie ein anderes Modell oder stimmen Sie dem Senden der Artikel zu, wenn Ihre Lizenz es erlaubt.</translation>
    </message>
    <message>
      <source>“{name}” could not be saved ({cause}). Try another name or folder.</source>
      <translation>„{name}“ ließ sich nicht speichern ({cause}). Versuchen Sie einen anderen Namen oder Ordner.</translation>
    </message>
    <message>
      <source>“{name}” exists already. Choose another name.</source>
      <translation>„{name}“ gibt es schon. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>“{name}” has to be downloaded from huggingface.co once. No article is sent.</source>
      <translation>„{name}“ muss einmal von huggingface.co heruntergeladen werden. Dabei wird kein Artikel gesendet.</translation>
    </message>
    <message>
      <source>“{name}” is no longer where it was. Remove it here, and add it again.</source>
      <translation>„{name}“ liegt nicht mehr am alten Ort. Entfernen Sie die Datei hier und fügen Sie sie erneut hinzu.</translation>
    </message>
    <message>
      <source>“{name}” is not a floodgui project. To use articles from it, import it into a project.</source>
      <translation>„{name}“ ist kein floodgui-Projekt. Um Artikel daraus zu nutzen, importieren Sie die Datei in ein Projekt.</translation>
    </message>
    <message>
      <source>“{name}” is not a table, so it has no columns.</source>
      <translation>„{name}“ ist keine Tabelle und hat daher keine Spalten.</translation>
    </message>
    <message>
      <source>“{name}” is one of the imported files. Choose another name, so that it is not lost.</source>
      <translation>„{name}“ ist eine der importierten Dateien. Wählen Sie einen anderen Namen, damit sie nicht verloren geht.</translation>
    </message>
    <message>
      <source>“{name}” is open in another program, such as Excel, or is write-protected. Close it there, or choose another name. The file is unchanged.</source>
      <translation>„{name}“ ist in einem anderen Programm geöffnet, etwa in Excel, oder schreibgeschützt. Schließen Sie die Datei dort oder wählen Sie einen anderen Namen. Die Datei ist unverändert.</translation>
    </message>
    <message>
      <source>“{name}” was saved by a newer floodgui. Install the newest version to open it.</source>
      <translation>„{name}“ wurde mit einem neueren floodgui gespeichert. Installieren Sie zum Öffnen die neueste Version.</translation>
    </message>
    <message>
      <source>“{path}” is a folder or a device. Give the name of a file.</source>
      <translation>„{path}“ ist ein Ordner oder ein Gerät. Geben Sie einen Dateinamen an.</translation>
    </message>
    <message>
      <source>“{typed}” is not a date. Type it like 31.12.2020 or 2020-12-31.</source>
      <translation>„{typed}“ ist kein Datum. Schreiben Sie es wie 31.12.2020 oder 2020-12-31.</translation>
    </message>
    <message>
      <source>← Back</source>
      <translation>← Zurück</translation>
    </message>
  </context>
</TS>
