<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>core</name>
    <message>
        <source>is a folder, but a file name is needed</source>
        <translation>ist ein Ordner, gebraucht wird aber ein Dateiname</translation>
    </message>
    <message>
        <source>can&apos;t be written: {}</source>
        <translation>kann nicht geschrieben werden: {}</translation>
    </message>
    <message>
        <source>{} can&apos;t be started: {}</source>
        <translation>{} kann nicht gestartet werden: {}</translation>
    </message>
    <message>
        <source>the process ended with exit code {}</source>
        <translation>der Prozess endete mit Exit-Code {}</translation>
    </message>
    <message>
        <source>the process was ended by signal {}</source>
        <translation>der Prozess wurde durch Signal {} beendet</translation>
    </message>
    <message>
        <source>can&apos;t be read: {}</source>
        <translation>kann nicht gelesen werden: {}</translation>
    </message>
    <message>
        <source>the folder can&apos;t be made: {}</source>
        <translation>der Ordner kann nicht angelegt werden: {}</translation>
    </message>
    <message>
        <source>{}: {} (the first of {})</source>
        <translation>{}: {} (der erste von {} Fällen)</translation>
    </message>
    <message>
        <source>{} (a strict import stops here)</source>
        <translation>{} (ein strenger Import bricht hier ab)</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>the radius must be from 1 to 4</source>
        <translation>der Radius muss zwischen 1 und 4 liegen</translation>
    </message>
    <message>
        <source>radius {} is too costly for this graph: its balls hold about {} million edges in all, and the limit is {} million</source>
        <translation>Radius {} ist für diesen Graphen zu aufwendig: Seine Kugeln enthalten zusammen etwa {} Millionen Kanten, die Grenze liegt bei {} Millionen</translation>
    </message>
    <message>
        <source>{}; radius 1 is used</source>
        <translation>{}; es wird Radius 1 verwendet</translation>
    </message>
    <message>
        <source>{}; take a smaller one, or insist with --force-radius (in a plan: force_radius = true)</source>
        <translation>{}; wählen Sie einen kleineren oder erzwingen Sie ihn mit --force-radius (im Plan: force_radius = true)</translation>
    </message>
    <message>
        <source>Finding regions</source>
        <translation>Regionen suchen</translation>
    </message>
    <message>
        <source>unknown engine &apos;{}&apos;</source>
        <translation>unbekannte Engine „{}“</translation>
    </message>
    <message>
        <source>unknown task &apos;{}&apos;</source>
        <translation>unbekannte Aufgabe „{}“</translation>
    </message>
    <message>
        <source>unknown generator &apos;{}&apos;</source>
        <translation>unbekannter Generator „{}“</translation>
    </message>
    <message>
        <source>the scale must be from 1 to {}</source>
        <translation>die Stufe muss zwischen 1 und {} liegen</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>the output is plain text, so its name must not end in .gz</source>
        <translation>die Ausgabe ist reiner Text, ihr Name darf daher nicht auf .gz enden</translation>
    </message>
    <message>
        <source>the data has more than {} kinds of node</source>
        <translation>die Daten haben mehr als {} Knotenarten</translation>
    </message>
    <message>
        <source>the data has more than {} nodes</source>
        <translation>die Daten haben mehr als {} Knoten</translation>
    </message>
    <message>
        <source>the file is damaged ({}); restore it, or move it away to start anew</source>
        <translation>die Datei ist beschädigt ({}); stellen Sie sie wieder her oder verschieben Sie sie, um neu zu beginnen</translation>
    </message>
    <message>
        <source>there are no runs yet</source>
        <translation>es gibt noch keine Läufe</translation>
    </message>
    <message>
        <source>there is no run &apos;{}&apos;; &apos;limno history&apos; lists them</source>
        <translation>es gibt keinen Lauf „{}“; „limno history“ listet alle auf</translation>
    </message>
    <message>
        <source>run {} is still under way</source>
        <translation>Lauf {} ist noch im Gang</translation>
    </message>
    <message>
        <source>&apos;{}&apos; can&apos;t be a label, as it already names a run: a label is neither a number nor &apos;latest&apos;</source>
        <translation>„{}“ kann keine Bezeichnung sein, weil es schon einen Lauf benennt: Eine Bezeichnung ist weder eine Zahl noch „latest“</translation>
    </message>
    <message>
        <source>was written by a newer version of Limno</source>
        <translation>wurde von einer neueren Limno-Version geschrieben</translation>
    </message>
    <message>
        <source>is not an exported run, or is damaged</source>
        <translation>ist kein exportierter Lauf oder ist beschädigt</translation>
    </message>
    <message>
        <source>a line with no date and no entry before it was skipped</source>
        <translation>eine Zeile ohne Datum und ohne Eintrag davor wurde übersprungen</translation>
    </message>
    <message>
        <source>a line with no date was joined to the entry before it</source>
        <translation>eine Zeile ohne Datum wurde an den Eintrag davor angehängt</translation>
    </message>
    <message>
        <source>log entries</source>
        <translation>Log-Einträge</translation>
    </message>
    <message>
        <source>malformed XML: &lt;/{}&gt; closes nothing that is open</source>
        <translation>fehlerhaftes XML: &lt;/{}&gt; schließt kein offenes Element</translation>
    </message>
    <message>
        <source>the XML is truncated or malformed: &lt;{}&gt; is never closed</source>
        <translation>das XML ist abgeschnitten oder fehlerhaft: &lt;{}&gt; wird nie geschlossen</translation>
    </message>
    <message>
        <source>papers whose key came before, counted once: {}</source>
        <translation>Artikel mit schon bekanntem Schlüssel, einmal gezählt: {}</translation>
    </message>
    <message>
        <source>papers</source>
        <translation>Artikel</translation>
    </message>
    <message>
        <source>the XML is truncated: it ends inside a tag</source>
        <translation>das XML ist abgeschnitten: Es endet mitten in einem Tag</translation>
    </message>
    <message>
        <source>a record of an unknown type was skipped</source>
        <translation>ein Eintrag unbekannten Typs wurde übersprungen</translation>
    </message>
    <message>
        <source>malformed XML: {}</source>
        <translation>fehlerhaftes XML: {}</translation>
    </message>
    <message>
        <source>an unknown entity was kept as written</source>
        <translation>eine unbekannte Entität blieb, wie sie geschrieben war</translation>
    </message>
    <message>
        <source>is not a regular file</source>
        <translation>ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>is a binary file, not text</source>
        <translation>ist eine Binärdatei, kein Text</translation>
    </message>
    <message>
        <source>is not data</source>
        <translation>enthält keine Daten</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>is not of the format &apos;{}&apos;</source>
        <translation>hat nicht das Format „{}“</translation>
    </message>
    <message>
        <source>holds no data files</source>
        <translation>enthält keine Dateien mit Daten</translation>
    </message>
    <message>
        <source>skipped {}: {}</source>
        <translation>{} übersprungen: {}</translation>
    </message>
    <message>
        <source>unknown format &apos;{}&apos;</source>
        <translation>unbekanntes Format „{}“</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>has {} nodes, but {} describes {}; mend or remove that file</source>
        <translation>hat {} Knoten, aber {} beschreibt {}; korrigieren oder entfernen Sie jene Datei</translation>
    </message>
    <message>
        <source>an edge from a node to itself was skipped</source>
        <translation>eine Kante von einem Knoten zu sich selbst wurde übersprungen</translation>
    </message>
    <message>
        <source>expected two node numbers, but found &apos;{}&apos;</source>
        <translation>erwartet waren zwei Knotennummern, gefunden wurde „{}“</translation>
    </message>
    <message>
        <source>has the same role as {}, but a graph has one node file and one edge file</source>
        <translation>hat dieselbe Rolle wie {}, aber ein Graph hat eine Knotendatei und eine Kantendatei</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>expected a node&apos;s kind and label, but found &apos;{}&apos;</source>
        <translation>erwartet waren Art und Bezeichnung eines Knotens, gefunden wurde „{}“</translation>
    </message>
    <message>
        <source>the limit must be 1 or more</source>
        <translation>die Obergrenze muss mindestens 1 sein</translation>
    </message>
    <message>
        <source>holds no records of the format &apos;{}&apos;</source>
        <translation>enthält keine Einträge im Format „{}“</translation>
    </message>
    <message>
        <source>Building the graph</source>
        <translation>Graph aufbauen</translation>
    </message>
    <message>
        <source>a movie whose id came before was skipped</source>
        <translation>ein Film mit schon bekannter ID wurde übersprungen</translation>
    </message>
    <message>
        <source>a row with too few fields was skipped</source>
        <translation>eine Zeile mit zu wenigen Feldern wurde übersprungen</translation>
    </message>
    <message>
        <source>a row with more fields than the header was skipped</source>
        <translation>eine Zeile mit mehr Feldern als die Kopfzeile wurde übersprungen</translation>
    </message>
    <message>
        <source>a row whose id is not a whole number was skipped</source>
        <translation>eine Zeile, deren ID keine ganze Zahl ist, wurde übersprungen</translation>
    </message>
    <message>
        <source>a MovieLens header is missing: movieId with title, or userId and movieId with rating or tag</source>
        <translation>eine MovieLens-Kopfzeile fehlt: movieId mit title, oder userId und movieId mit rating oder tag</translation>
    </message>
    <message>
        <source>movies with no title, as no movies file lists them: {}</source>
        <translation>Filme ohne Titel, weil keine Filmdatei sie aufführt: {}</translation>
    </message>
    <message>
        <source>ratings</source>
        <translation>Bewertungen</translation>
    </message>
    <message>
        <source>a record is longer than {}</source>
        <translation>ein Eintrag ist länger als {}</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>the entity &apos;{}&apos; refers to itself or is nested too deeply</source>
        <translation>die Entität „{}“ verweist auf sich selbst oder ist zu tief verschachtelt</translation>
    </message>
    <message>
        <source>the entity &apos;{}&apos; expands to more than {}</source>
        <translation>die Entität „{}“ wächst auf mehr als {}</translation>
    </message>
    <message>
        <source>the encoding &apos;{}&apos; is not read; save the file as UTF-8</source>
        <translation>die Kodierung „{}“ wird nicht gelesen; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>unknown status &apos;{}&apos;</source>
        <translation>unbekannter Status „{}“</translation>
    </message>
    <message>
        <source>unknown phase &apos;{}&apos;</source>
        <translation>unbekannte Phase „{}“</translation>
    </message>
    <message>
        <source>limno-gui is not installed beside limno</source>
        <translation>limno-gui ist nicht neben limno installiert</translation>
    </message>
    <message>
        <source>the charts could not be drawn: {}</source>
        <translation>die Diagramme konnten nicht gezeichnet werden: {}</translation>
    </message>
    <message>
        <source>a chart&apos;s file name must end in .png, .svg or .pdf</source>
        <translation>der Dateiname eines Diagramms muss auf .png, .svg oder .pdf enden</translation>
    </message>
    <message>
        <source>they are of different suites</source>
        <translation>sie gehören zu verschiedenen Suiten</translation>
    </message>
    <message>
        <source>they ran on different data ({})</source>
        <translation>sie liefen auf verschiedenen Daten ({})</translation>
    </message>
    <message>
        <source>they ran different queries ({})</source>
        <translation>sie stellten verschiedene Anfragen ({})</translation>
    </message>
    <message>
        <source>they asked for different answers ({}: {} and {})</source>
        <translation>sie verlangten verschiedene Antworten ({}: {} und {})</translation>
    </message>
    <message>
        <source>they ran different queries: they have no group in common</source>
        <translation>sie stellten verschiedene Anfragen: Sie haben keine Gruppe gemeinsam</translation>
    </message>
    <message>
        <source>{} and {} can&apos;t be compared: {}</source>
        <translation>{} und {} sind nicht vergleichbar: {}</translation>
    </message>
    <message>
        <source>Plan: {}</source>
        <translation>Plan: {}</translation>
    </message>
    <message>
        <source>no clear difference</source>
        <translation>kein klarer Unterschied</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>schneller</translation>
    </message>
    <message>
        <source>smaller</source>
        <translation>kleiner</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>langsamer</translation>
    </message>
    <message>
        <source>larger</source>
        <translation>größer</translation>
    </message>
    <message>
        <source>now: {}</source>
        <translation>jetzt: {}</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>mended</source>
        <translation>behoben</translation>
    </message>
    <message>
        <source>no result in either</source>
        <translation>in beiden ohne Ergebnis</translation>
    </message>
    <message>
        <source>added</source>
        <translation>neu dabei</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>{} (regression)</source>
        <translation>{} (Regression)</translation>
    </message>
    <message>
        <source>What differed</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Figures that are newly wrong, failed, timed out or missing: {}.</source>
        <translation>Werte, die jetzt falsch oder fehlgeschlagen sind, die Zeit überschreiten oder fehlen: {}.</translation>
    </message>
    <message>
        <source>Regressions at a threshold of {}%: {}.</source>
        <translation>Regressionen bei einer Schwelle von {} %: {}.</translation>
    </message>
    <message>
        <source>The runs have no figure in common.</source>
        <translation>Die Läufe haben keinen Wert gemeinsam.</translation>
    </message>
    <message>
        <source>Keyword frequency</source>
        <translation>Häufigkeit der Stichwörter</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Occurrences</source>
        <translation>Vorkommen</translation>
    </message>
    <message>
        <source>Query pool: the top {}%, to rank {}</source>
        <translation>Vorrat für Anfragen: die obersten {} %, bis Rang {}</translation>
    </message>
    <message>
        <source>Degree distribution</source>
        <translation>Gradverteilung</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Component sizes</source>
        <translation>Größe der Komponenten</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>Region sizes at radius {}</source>
        <translation>Größe der Regionen bei Radius {}</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>least {}, median {}, mean {}, most {}</source>
        <translation>Minimum {}, Median {}, Mittel {}, Maximum {}</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>degree: {}</source>
        <translation>Grad: {}</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Stichwörter</translation>
    </message>
    <message>
        <source>occurrences: {}</source>
        <translation>Vorkommen: {}</translation>
    </message>
    <message>
        <source>nodes: {}</source>
        <translation>Knoten: {}</translation>
    </message>
    <message>
        <source>Regions at radius {}</source>
        <translation>Regionen bei Radius {}</translation>
    </message>
    <message>
        <source>Size on disk</source>
        <translation>Größe auf der Platte</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>First at</source>
        <translation>Zuerst bei</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>Keyword</source>
        <translation>Stichwort</translation>
    </message>
    <message>
        <source>{} at {} {}</source>
        <translation>{}, {} {}</translation>
    </message>
    <message>
        <source>Latency distribution</source>
        <translation>Latenzverteilung</translation>
    </message>
    <message>
        <source>Time per query</source>
        <translation>Zeit je Anfrage</translation>
    </message>
    <message>
        <source>Samples at or below</source>
        <translation>Messwerte bis hierher</translation>
    </message>
    <message>
        <source>Each query</source>
        <translation>Einzelne Anfragen</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Zeit (Median)</translation>
    </message>
    <message>
        <source>Writing tables</source>
        <translation>Tabellen schreiben</translation>
    </message>
    <message>
        <source>Drawing charts</source>
        <translation>Diagramme zeichnen</translation>
    </message>
    <message>
        <source>the report has no charts: {}</source>
        <translation>der Bericht hat keine Diagramme: {}</translation>
    </message>
    <message>
        <source>Limno report</source>
        <translation>Limno-Bericht</translation>
    </message>
    <message>
        <source>{} against {}</source>
        <translation>{} gegen {}</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
    <message>
        <source>{} on {}</source>
        <translation>{} auf {}</translation>
    </message>
    <message>
        <source>Problems and warnings</source>
        <translation>Probleme und Warnungen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Run and machine</source>
        <translation>Lauf und Rechner</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Whole group</source>
        <translation>Ganze Gruppe</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>Speicherspitze</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Checked by</source>
        <translation>Geprüft durch</translation>
    </message>
    <message>
        <source>Warning: {}</source>
        <translation>Warnung: {}</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Build</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>Compiler</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Prozessor</translation>
    </message>
    <message>
        <source>Started from</source>
        <translation>Gestartet aus</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Arbeitsspeicher</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Building time</source>
        <translation>Aufbauzeit</translation>
    </message>
    <message>
        <source>Query time</source>
        <translation>Anfragezeit</translation>
    </message>
    <message>
        <source>Median time per query</source>
        <translation>Zeit je Anfrage (Median)</translation>
    </message>
    <message>
        <source>Index size</source>
        <translation>Indexgröße</translation>
    </message>
    <message>
        <source>Median: {} ({} {})</source>
        <translation>Median: {} ({} {})</translation>
    </message>
    <message>
        <source>95% interval: {}</source>
        <translation>95-%-Intervall: {}</translation>
    </message>
    <message>
        <source>Samples: {}</source>
        <translation>Messwerte: {}</translation>
    </message>
    <message>
        <source>Scale ({})</source>
        <translation>Stufe ({})</translation>
    </message>
    <message>
        <source>{} (exponent {})</source>
        <translation>{} (Exponent {})</translation>
    </message>
    <message>
        <source>{}: run {} (solid) against run {} (dashed)</source>
        <translation>{}: Lauf {} (durchgezogen) gegen {} (gestrichelt)</translation>
    </message>
    <message>
        <source>{}, new</source>
        <translation>{}, neu</translation>
    </message>
    <message>
        <source>{}, base</source>
        <translation>{}, Basis</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>No query was measured.</source>
        <translation>Es wurde keine Anfrage gemessen.</translation>
    </message>
    <message>
        <source>Every answer was checked and is right ({} measured).</source>
        <translation>Jede Antwort wurde geprüft und ist richtig ({} gemessen).</translation>
    </message>
    <message>
        <source>No answer was found wrong, but {} of {} were too costly to check.</source>
        <translation>Keine Antwort erwies sich als falsch, aber bei {} von {} war die Prüfung zu aufwendig.</translation>
    </message>
    <message>
        <source>The run is still under way.</source>
        <translation>Der Lauf ist noch im Gang.</translation>
    </message>
    <message>
        <source>The run was interrupted; what it had measured is kept.</source>
        <translation>Der Lauf wurde unterbrochen; das bis dahin Gemessene bleibt erhalten.</translation>
    </message>
    <message>
        <source>The run was canceled; what it had measured is kept.</source>
        <translation>Der Lauf wurde abgebrochen; das bis dahin Gemessene bleibt erhalten.</translation>
    </message>
    <message>
        <source>The run stopped early: {}</source>
        <translation>Der Lauf endete vorzeitig: {}</translation>
    </message>
    <message>
        <source>It grows more slowly than the data (exponent {}).</source>
        <translation>Das wächst langsamer als die Daten (Exponent {}).</translation>
    </message>
    <message>
        <source>It grows about as fast as the data (exponent {}).</source>
        <translation>Das wächst etwa so schnell wie die Daten (Exponent {}).</translation>
    </message>
    <message>
        <source>It grows faster than the data (exponent {}).</source>
        <translation>Das wächst schneller als die Daten (Exponent {}).</translation>
    </message>
    <message>
        <source>{} takes {} at {} {}.</source>
        <translation>{} dauert {} für {} {}.</translation>
    </message>
    <message>
        <source>{} at scale {}: {}: {}</source>
        <translation>{} auf Stufe {}: {}: {}</translation>
    </message>
    <message>
        <source>Query {} of {} at scale {}: {}</source>
        <translation>Anfrage {} von {} auf Stufe {}: {}</translation>
    </message>
    <message>
        <source>It took {}, which is {} times its group&apos;s median of {}.</source>
        <translation>Sie dauerte {}, das {}-Fache des Medians ihrer Gruppe von {}.</translation>
    </message>
    <message>
        <source>The same query usually took {}, so this repetition was probably disturbed by other work on the machine.</source>
        <translation>Dieselbe Anfrage dauerte sonst {}; diese Wiederholung wurde also wohl durch andere Arbeit auf dem Rechner gestört.</translation>
    </message>
    <message>
        <source>Regions scored: {}, against a median of {} in its group.</source>
        <translation>Bewertete Regionen: {}, bei einem Median von {} in ihrer Gruppe.</translation>
    </message>
    <message>
        <source>Occurrences of its keywords: {}.</source>
        <translation>Vorkommen ihrer Stichwörter: {}.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>time per query</source>
        <translation>Zeit je Anfrage</translation>
    </message>
    <message>
        <source>whole group</source>
        <translation>ganze Gruppe</translation>
    </message>
    <message>
        <source>size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>peak memory</source>
        <translation>Speicherspitze</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>ok</translation>
    </message>
    <message>
        <source>unsupported</source>
        <translation>nicht unterstützt</translation>
    </message>
    <message>
        <source>canceled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>timeout</source>
        <translation>Zeit überschritten</translation>
    </message>
    <message>
        <source>disputed</source>
        <translation>strittig</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>unterbrochen</translation>
    </message>
    <message>
        <source>plain scorer</source>
        <translation>einfacher Bewerter</translation>
    </message>
    <message>
        <source>second import</source>
        <translation>zweiter Import</translation>
    </message>
    <message>
        <source>unchecked</source>
        <translation>ungeprüft</translation>
    </message>
    <message>
        <source>Run {}</source>
        <translation>Lauf {}</translation>
    </message>
    <message>
        <source>Run {} ({})</source>
        <translation>Lauf {} ({})</translation>
    </message>
    <message>
        <source>records</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>a plan has either &apos;{}&apos; or &apos;{}&apos;, not both</source>
        <translation>ein Plan hat entweder „{}“ oder „{}“, nicht beides</translation>
    </message>
    <message>
        <source>&apos;{}&apos; goes with &apos;source&apos; only</source>
        <translation>„{}“ passt nur zu „source“</translation>
    </message>
    <message>
        <source>two set-ups are called &apos;{}&apos;</source>
        <translation>zwei Aufbauten heißen „{}“</translation>
    </message>
    <message>
        <source>the plan names no engine</source>
        <translation>der Plan nennt keine Engine</translation>
    </message>
    <message>
        <source>&apos;draw&apos; must be &quot;once&quot; or &quot;each&quot;</source>
        <translation>„draw“ muss &quot;once&quot; oder &quot;each&quot; sein</translation>
    </message>
    <message>
        <source>there is no plan file or ready plan &apos;{}&apos;</source>
        <translation>es gibt keine Plandatei und keinen fertigen Plan „{}“</translation>
    </message>
    <message>
        <source>unknown key &apos;{}&apos;; the nearest known here is &apos;{}&apos;</source>
        <translation>unbekannter Schlüssel „{}“; am nächsten kommt hier „{}“</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be true or false</source>
        <translation>„{}“ muss true oder false sein</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a number above 0 and at most {}</source>
        <translation>„{}“ muss eine Zahl über 0 und höchstens {} sein</translation>
    </message>
    <message>
        <source>&apos;{}&apos; lists {} twice</source>
        <translation>„{}“ nennt {} zweimal</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a table, under a heading in brackets</source>
        <translation>„{}“ muss eine Tabelle sein, unter einer Überschrift in eckigen Klammern</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be text in quotes, and not empty</source>
        <translation>„{}“ muss Text in Anführungszeichen sein und darf nicht leer sein</translation>
    </message>
    <message>
        <source>&apos;{}&apos; takes whole numbers from {} to {}</source>
        <translation>„{}“ nimmt ganze Zahlen von {} bis {}</translation>
    </message>
    <message>
        <source>not valid TOML: {}</source>
        <translation>kein gültiges TOML: {}</translation>
    </message>
    <message>
        <source>the files of the dataset &apos;{}&apos; have changed or are gone, so its saved graph is used and no import is timed</source>
        <translation>die Dateien des Datensatzes „{}“ sind geändert oder fehlen; daher wird sein gespeicherter Graph verwendet und kein Import gemessen</translation>
    </message>
    <message>
        <source>a dataset of the format &apos;{}&apos; can&apos;t be cut to a scale without its files, which have changed or are gone; import it again, or run without scales</source>
        <translation>ein Datensatz im Format „{}“ lässt sich ohne seine Dateien nicht auf eine Stufe kürzen, und diese sind geändert oder fehlen; importieren Sie ihn neu oder messen Sie ohne Stufen</translation>
    </message>
    <message>
        <source>the plan names no data: give it a source, dataset or generate key, or run it with --source FILE</source>
        <translation>der Plan nennt keine Daten: Geben Sie source, dataset oder generate an oder starten Sie ihn mit --source DATEI</translation>
    </message>
    <message>
        <source>the engine&apos;s reply can&apos;t be read: &apos;{}&apos;</source>
        <translation>die Antwort der Engine ist unlesbar: „{}“</translation>
    </message>
    <message>
        <source>Reading the data</source>
        <translation>Daten lesen</translation>
    </message>
    <message>
        <source>there are no queries, so only import and index are measured</source>
        <translation>es gibt keine Anfragen, daher werden nur Import und Index gemessen</translation>
    </message>
    <message>
        <source>Scale {}: preparing</source>
        <translation>Stufe {}: Vorbereitung</translation>
    </message>
    <message>
        <source>Scale {}, {}: {}</source>
        <translation>Stufe {}, {}: {}</translation>
    </message>
    <message>
        <source>the data ends at {} records, so that is the last scale</source>
        <translation>die Daten enden nach {} Einträgen, das ist daher die letzte Stufe</translation>
    </message>
    <message>
        <source>the data has no records that a scale could count</source>
        <translation>die Daten haben keine Einträge, die eine Stufe zählen könnte</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>center {} with score {} and {} nodes ({})</source>
        <translation>Zentrum {} mit Punktzahl {} und {} Knoten ({})</translation>
    </message>
    <message>
        <source>two imports gave different graphs ({} and {}); did the files change during the run?</source>
        <translation>zwei Importe ergaben verschiedene Graphen ({} und {}); wurden die Dateien während des Laufs geändert?</translation>
    </message>
    <message>
        <source>the index does not have the {} regions that the plain scorer finds</source>
        <translation>der Index hat nicht die {} Regionen, die der einfache Bewerter findet</translation>
    </message>
    <message>
        <source>checking {}</source>
        <translation>Prüfung von {}</translation>
    </message>
    <message>
        <source>no answer within {}</source>
        <translation>keine Antwort innerhalb von {}</translation>
    </message>
    <message>
        <source>unknown suite &apos;{}&apos;</source>
        <translation>unbekannte Suite „{}“</translation>
    </message>
    <message>
        <source>{}; did you mean &apos;{}&apos;?</source>
        <translation>{}; meinten Sie „{}“?</translation>
    </message>
    <message>
        <source>{}; known are: {}</source>
        <translation>{}; bekannt sind: {}</translation>
    </message>
    <message>
        <source>is larger than {}, the limit for this kind of file</source>
        <translation>ist größer als {}, die Grenze für Dateien dieser Art</translation>
    </message>
    <message>
        <source>the query &apos;{}&apos; has no keyword: that takes a letter or a digit</source>
        <translation>die Anfrage „{}“ hat kein Stichwort: Dazu braucht es einen Buchstaben oder eine Ziffer</translation>
    </message>
    <message>
        <source>the query has {} keywords, and the limit is {}</source>
        <translation>die Anfrage hat {} Stichwörter, die Grenze liegt bei {}</translation>
    </message>
    <message>
        <source>no node holds &apos;{}&apos;</source>
        <translation>kein Knoten enthält &apos;{}&apos;</translation>
    </message>
    <message>
        <source>holds no queries</source>
        <translation>enthält keine Anfragen</translation>
    </message>
    <message>
        <source>Drawing queries</source>
        <translation>Anfragen ziehen</translation>
    </message>
    <message>
        <source>the group {} has {} of {} queries: too few nodes hold that many keywords</source>
        <translation>die Gruppe {} hat {} von {} Anfragen: Zu wenige Knoten enthalten so viele Stichwörter</translation>
    </message>
    <message>
        <source>the group {} has {} of {} queries: the pool holds too few keywords ({})</source>
        <translation>die Gruppe {} hat {} von {} Anfragen: Der Vorrat hat zu wenige Stichwörter ({})</translation>
    </message>
    <message>
        <source>the dataset file is damaged; delete the dataset and import it again</source>
        <translation>die Datei des Datensatzes ist beschädigt; löschen Sie den Datensatz und importieren Sie ihn neu</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Opening the dataset</source>
        <translation>Datensatz öffnen</translation>
    </message>
    <message>
        <source>can&apos;t be locked: {}</source>
        <translation>kann nicht gesperrt werden: {}</translation>
    </message>
    <message>
        <source>Waiting for another run in this workspace</source>
        <translation>Warten auf einen anderen Lauf in diesem Arbeitsbereich</translation>
    </message>
    <message>
        <source>the query set is damaged</source>
        <translation>die Anfragesammlung ist beschädigt</translation>
    </message>
    <message>
        <source>there is no dataset &apos;{}&apos;</source>
        <translation>es gibt keinen Datensatz „{}“</translation>
    </message>
    <message>
        <source>there is no query set &apos;{}&apos;</source>
        <translation>es gibt keine Anfragesammlung „{}“</translation>
    </message>
    <message>
        <source>&apos;{}&apos; can&apos;t be a name: use 1 to {} characters on one line, with no slash and no dot in front</source>
        <translation>„{}“ kann kein Name sein: Erlaubt sind 1 bis {} Zeichen in einer Zeile, ohne Schrägstrich und ohne Punkt am Anfang</translation>
    </message>
    <message>
        <source>the name &apos;{}&apos; is taken</source>
        <translation>der Name „{}“ ist vergeben</translation>
    </message>
    <message>
        <source>HOME is not set: name a workspace with --workspace or LIMNO_WORKSPACE</source>
        <translation>HOME ist nicht gesetzt: Nennen Sie einen Arbeitsbereich mit --workspace oder LIMNO_WORKSPACE</translation>
    </message>
    <message>
        <source>is a file, but a workspace is a folder</source>
        <translation>ist eine Datei, ein Arbeitsbereich ist aber ein Ordner</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>a source needs a url, and a name that suits a dataset</source>
        <translation>eine Quelle braucht eine url und einen Namen, der für einen Datensatz taugt</translation>
    </message>
    <message>
        <source>the catalog has no &apos;{}&apos;</source>
        <translation>der Katalog enthält „{}“ nicht</translation>
    </message>
    <message>
        <source>Waiting to try again: {}</source>
        <translation>Warten auf den nächsten Versuch: {}</translation>
    </message>
    <message>
        <source>holds no checksum</source>
        <translation>enthält keine Prüfsumme</translation>
    </message>
    <message>
        <source>this system&apos;s OpenSSL offers no MD5</source>
        <translation>das OpenSSL dieses Systems bietet kein MD5</translation>
    </message>
    <message>
        <source>Verifying the checksum</source>
        <translation>Prüfsumme prüfen</translation>
    </message>
    <message>
        <source>is being downloaded by another process</source>
        <translation>wird gerade von einem anderen Prozess heruntergeladen</translation>
    </message>
    <message>
        <source>Downloading {}</source>
        <translation>{} herunterladen</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>the checksum is {}, but the publisher gives {}; the download was discarded</source>
        <translation>die Prüfsumme ist {}, der Herausgeber nennt aber {}; der Download wurde verworfen</translation>
    </message>
    <message>
        <source>the server sent another part than the one asked for</source>
        <translation>der Server hat einen anderen als den verlangten Teil geschickt</translation>
    </message>
    <message>
        <source>the server answered with the status {}</source>
        <translation>der Server antwortete mit dem Status {}</translation>
    </message>
    <message>
        <source>is an office document; save it as CSV or text</source>
        <translation>ist ein Office-Dokument; speichern Sie es als CSV oder Text</translation>
    </message>
    <message>
        <source>Looking at the files</source>
        <translation>Dateien untersuchen</translation>
    </message>
    <message>
        <source>is no part of the graph</source>
        <translation>gehört nicht zum Graphen</translation>
    </message>
    <message>
        <source>&apos;{}&apos; may be a header or node 0; settle that with --header yes or --header no</source>
        <translation>„{}“ kann eine Kopfzeile oder Knoten 0 sein; klären Sie das mit --header yes oder --header no</translation>
    </message>
    <message>
        <source>{}: skipped the header</source>
        <translation>{}: Kopfzeile übersprungen</translation>
    </message>
    <message>
        <source>there is no node {}: the nodes are numbered {} to {}</source>
        <translation>es gibt keinen Knoten {}: Die Knoten sind von {} bis {} nummeriert</translation>
    </message>
    <message>
        <source>{}; if the file counts from 1, say so with --index-base 1</source>
        <translation>{}; zählt die Datei ab 1, geben Sie --index-base 1 an</translation>
    </message>
    <message>
        <source>a graph needs both node.csv and edge.csv: name both or their folder, or choose another --format</source>
        <translation>ein Graph braucht node.csv und edge.csv: Nennen Sie beide oder ihren Ordner, oder wählen Sie ein anderes --format</translation>
    </message>
    <message>
        <source>links are given, but there are no tables</source>
        <translation>es sind Verknüpfungen angegeben, aber es gibt keine Tabellen</translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation>es endet zu früh</translation>
    </message>
    <message>
        <source>the JSON is truncated or malformed: {}</source>
        <translation>das JSON ist abgeschnitten oder fehlerhaft: {}</translation>
    </message>
    <message>
        <source>a line that is not JSON was skipped</source>
        <translation>eine Zeile, die kein JSON ist, wurde übersprungen</translation>
    </message>
    <message>
        <source>a key of {} came before, so links go to its first row</source>
        <translation>ein Schlüssel von {} kam schon vor; Verknüpfungen führen zu seiner ersten Zeile</translation>
    </message>
    <message>
        <source>a value of {} is not in {}, so it links to nothing</source>
        <translation>ein Wert von {} fehlt in {} und verknüpft daher nichts</translation>
    </message>
    <message>
        <source>a row has more fields than the header; its words are kept</source>
        <translation>eine Zeile hat mehr Felder als die Kopfzeile; ihre Wörter bleiben erhalten</translation>
    </message>
    <message>
        <source>the first row looks like data, so it was read as a row; --header yes or --header no settles that</source>
        <translation>die erste Zeile sieht nach Daten aus und wurde so gelesen; --header yes oder --header no klärt das</translation>
    </message>
    <message>
        <source>rows of each table</source>
        <translation>Zeilen je Tabelle</translation>
    </message>
    <message>
        <source>there is no column &apos;{}&apos;</source>
        <translation>es gibt keine Spalte „{}“</translation>
    </message>
    <message>
        <source>a link is written as table.column=table.key, not as &apos;{}&apos;</source>
        <translation>eine Verknüpfung wird als tabelle.spalte=tabelle.schlüssel geschrieben, nicht als „{}“</translation>
    </message>
    <message>
        <source>Looking for links</source>
        <translation>Verknüpfungen suchen</translation>
    </message>
    <message>
        <source>paragraphs</source>
        <translation>Absätze</translation>
    </message>
    <message>
        <source>text outside any element was skipped</source>
        <translation>Text außerhalb aller Elemente wurde übersprungen</translation>
    </message>
    <message>
        <source>is nested more than {} levels deep</source>
        <translation>ist mehr als {} Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>they have no scale in common</source>
        <translation>sie haben keine Stufe gemeinsam</translation>
    </message>
    <message>
        <source>geometric mean time</source>
        <translation>Zeit, geometrisches Mittel</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verknüpfungen</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Refers to</source>
        <translation>Verweist auf</translation>
    </message>
    <message>
        <source>It does not grow with the data (exponent {}).</source>
        <translation>Das wächst nicht mit den Daten (Exponent {}).</translation>
    </message>
    <message>
        <source>records a part</source>
        <translation>Einträge je Teil</translation>
    </message>
    <message>
        <source>is encrypted; unpack it first</source>
        <translation>ist verschlüsselt; entpacken Sie es zuerst</translation>
    </message>
    <message>
        <source>unpacks to more than {} times its size; if that is meant, unpack it first</source>
        <translation>wächst beim Entpacken auf mehr als das {}-Fache; ist das gewollt, entpacken Sie es zuerst</translation>
    </message>
    <message>
        <source>the archive is truncated or damaged ({}); copy or download it again</source>
        <translation>das Archiv ist abgeschnitten oder beschädigt ({}); kopieren oder laden Sie es erneut</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; may be a header or a query; write &apos;# {0}&apos; for a header, or put a line &apos;# name&apos; above a query</source>
        <translation>„{0}“ kann eine Kopfzeile oder eine Anfrage sein; schreiben Sie „# {0}“ für eine Kopfzeile oder setzen Sie eine Zeile „# name“ über die Anfrage</translation>
    </message>
    <message>
        <source>entities make the text more than ten times as long</source>
        <translation>Entitäten machen den Text mehr als zehnmal so lang</translation>
    </message>
    <message>
        <source>a record has more than {} tags</source>
        <translation>ein Eintrag hat mehr als {} Tags</translation>
    </message>
    <message>
        <source>{}: read as MovieLens, which has no use for the columns {}; --format table keeps them</source>
        <translation>{}: als MovieLens gelesen, das die Spalten {} nicht verwendet; --format table behält sie</translation>
    </message>
    <message>
        <source>{}: took &apos;{}&apos; for the header; if it is data, say --header no</source>
        <translation>{}: „{}“ wurde als Kopfzeile gelesen; sind es Daten, geben Sie --header no an</translation>
    </message>
    <message>
        <source>a row must have the columns ({}), but this one has {}</source>
        <translation>eine Zeile muss die Spalten ({}) haben, diese hat aber {}</translation>
    </message>
    <message>
        <source>{} is too large to be a node</source>
        <translation>{} ist zu groß für einen Knoten</translation>
    </message>
    <message>
        <source>every row must have the same count and sum</source>
        <translation>jede Zeile muss dieselbe Anzahl und Summe haben</translation>
    </message>
    <message>
        <source>a row must be a list, but this one is {}</source>
        <translation>eine Zeile muss eine Liste sein, diese ist aber {}</translation>
    </message>
    <message>
        <source>the reply has no list of rows</source>
        <translation>die Antwort hat keine Liste von Zeilen</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>eingebaut</translation>
    </message>
    <message>
        <source>the set-up &apos;{}&apos; is not ready: {}</source>
        <translation>der Aufbau &apos;{}&apos; ist nicht bereit: {}</translation>
    </message>
    <message>
        <source>{} is built in, so no other version of it can be installed</source>
        <translation>{} ist eingebaut; eine andere Version lässt sich nicht installieren</translation>
    </message>
    <message>
        <source>in process</source>
        <translation>im Prozess</translation>
    </message>
    <message>
        <source>over a pipe</source>
        <translation>über eine Pipe</translation>
    </message>
    <message>
        <source>over a socket</source>
        <translation>über einen Socket</translation>
    </message>
    <message>
        <source>in memory, {}</source>
        <translation>im Speicher, {}</translation>
    </message>
    <message>
        <source>on disk, {}</source>
        <translation>auf Platte, {}</translation>
    </message>
    <message>
        <source>storage not stated, {}</source>
        <translation>Ablage nicht angegeben, {}</translation>
    </message>
    <message>
        <source>Waiting for another installation</source>
        <translation>Warten auf eine andere Installation</translation>
    </message>
    <message>
        <source>installed in {}</source>
        <translation>installiert in {}</translation>
    </message>
    <message>
        <source>HOME is not set: name a cache folder with LIMNO_CACHE</source>
        <translation>HOME ist nicht gesetzt: mit LIMNO_CACHE einen Cache-Ordner angeben</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is no version, such as 1.5.5</source>
        <translation>&apos;{}&apos; ist keine Version wie 1.5.5</translation>
    </message>
    <message>
        <source>python3 is not on the PATH; install it with its venv module</source>
        <translation>python3 ist nicht im PATH; bitte samt venv-Modul installieren</translation>
    </message>
    <message>
        <source>Making a Python environment</source>
        <translation>Python-Umgebung wird angelegt</translation>
    </message>
    <message>
        <source>Installing {} {}</source>
        <translation>{} {} wird installiert</translation>
    </message>
    <message>
        <source>none of micromamba, mamba and conda is on the PATH</source>
        <translation>weder micromamba noch mamba noch conda ist im PATH</translation>
    </message>
    <message>
        <source>Loading the data into {}</source>
        <translation>Daten werden in {} geladen</translation>
    </message>
    <message>
        <source>the task {} is unsupported by {}; choose another with --task</source>
        <translation>die Aufgabe {} wird von {} nicht unterstützt; mit --task eine andere wählen</translation>
    </message>
    <message>
        <source>the server at {} did not answer within {} s</source>
        <translation>der Server auf {} hat nicht binnen {} s geantwortet</translation>
    </message>
    <message>
        <source>COPY TO STDOUT can&apos;t be used here</source>
        <translation>COPY TO STDOUT ist hier nicht möglich</translation>
    </message>
    <message>
        <source>the connection must be pairs such as &quot;host=db user=me&quot;, or an address such as &quot;postgresql://me@db/lake&quot;</source>
        <translation>die Verbindung muss aus Paaren wie &quot;host=db user=me&quot; bestehen oder eine Adresse wie &quot;postgresql://me@db/lake&quot; sein</translation>
    </message>
    <message>
        <source>in a connection&apos;s address, write the @ and / of a name or password as %40 and %2F</source>
        <translation>in der Adresse einer Verbindung sind @ und / in Name oder Passwort als %40 und %2F zu schreiben</translation>
    </message>
    <message>
        <source>the system&apos;s own, in {}</source>
        <translation>das des Systems, in {}</translation>
    </message>
    <message>
        <source>installing PostgreSQL {} takes micromamba, mamba or conda; Limno can also use the system&apos;s own PostgreSQL, or a server that a set-up names</source>
        <translation>die Installation von PostgreSQL {} braucht micromamba, mamba oder conda; Limno kann auch das PostgreSQL des Systems nutzen oder einen Server, den ein Aufbau nennt</translation>
    </message>
    <message>
        <source>PostgreSQL did not start: {}</source>
        <translation>PostgreSQL ist nicht gestartet: {}</translation>
    </message>
    <message>
        <source>the set-up &apos;{}&apos; needs the environment variable {}, which is not set</source>
        <translation>der Aufbau &apos;{}&apos; braucht die Umgebungsvariable {}, die nicht gesetzt ist</translation>
    </message>
    <message>
        <source>unknown section &apos;{}&apos;</source>
        <translation>unbekannter Abschnitt &apos;{}&apos;</translation>
    </message>
    <message>
        <source>there are two sections &apos;{}&apos;</source>
        <translation>es gibt zwei Abschnitte &apos;{}&apos;</translation>
    </message>
    <message>
        <source>SQL must follow a line such as &apos;-- name: match&apos;</source>
        <translation>SQL muss auf eine Zeile wie &apos;-- name: match&apos; folgen</translation>
    </message>
    <message>
        <source>the section &apos;{}&apos; lacks a line &apos;{}&apos;</source>
        <translation>dem Abschnitt &apos;{}&apos; fehlt eine Zeile &apos;{}&apos;</translation>
    </message>
    <message>
        <source>the section &apos;{}&apos; must have exactly one statement</source>
        <translation>der Abschnitt &apos;{}&apos; muss genau eine Anweisung haben</translation>
    </message>
    <message>
        <source>a statement&apos;s &apos;;&apos; must end its line: {}</source>
        <translation>das &apos;;&apos; einer Anweisung muss ihre Zeile beenden: {}</translation>
    </message>
    <message>
        <source>SQLite has no pragma &apos;{}&apos;</source>
        <translation>SQLite hat kein Pragma &apos;{}&apos;</translation>
    </message>
    <message>
        <source>the worker printed a line that is no JSON object with the id of an open request: &apos;{}&apos;</source>
        <translation>der Worker gab eine Zeile aus, die kein JSON-Objekt mit der id einer offenen Anfrage ist: &apos;{}&apos;</translation>
    </message>
    <message>
        <source>the worker speaks protocol {}, but this Limno speaks {}</source>
        <translation>der Worker spricht Protokoll {}, dieses Limno aber {}</translation>
    </message>
    <message>
        <source>there is no folder {}</source>
        <translation>es gibt keinen Ordner {}</translation>
    </message>
    <message>
        <source>there is no program &apos;{}&apos; that can be run</source>
        <translation>es gibt kein ausführbares Programm &apos;{}&apos;</translation>
    </message>
    <message>
        <source>No answers: no node holds every keyword and another one.</source>
        <translation>Keine Antworten: Kein Knoten enthält alle Stichwörter und ein weiteres.</translation>
    </message>
    <message>
        <source>No answers.</source>
        <translation>Keine Antworten.</translation>
    </message>
    <message>
        <source>No answers: no node holds every keyword.</source>
        <translation>Keine Antworten: Kein Knoten enthält alle Stichwörter.</translation>
    </message>
    <message>
        <source>No answers: no node has every keyword within radius {}.</source>
        <translation>Keine Antworten: Kein Knoten hat alle Stichwörter im Radius {}.</translation>
    </message>
    <message>
        <source>No answers: no region of radius {} holds all of the keywords.</source>
        <translation>Keine Antworten: Keine Region mit Radius {} enthält alle Stichwörter.</translation>
    </message>
    <message>
        <source>No answers: no region of radius {} holds two of the keywords.</source>
        <translation>Keine Antworten: Keine Region mit Radius {} enthält zwei der Stichwörter.</translation>
    </message>
    <message>
        <source>The best regions:</source>
        <translation>Die besten Regionen:</translation>
    </message>
    <message>
        <source>The other keywords of the nodes that hold every keyword:</source>
        <translation>Die übrigen Stichwörter der Knoten, die alle Stichwörter enthalten:</translation>
    </message>
    <message>
        <source>The nodes whose keywords are most like the query:</source>
        <translation>Die Knoten, deren Stichwörter der Anfrage am ähnlichsten sind:</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Ähnlichkeit</translation>
    </message>
    <message>
        <source>{} tasks</source>
        <translation>{} Aufgaben</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Holds its data</source>
        <translation>Hält die Daten</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>fastest</source>
        <translation>am schnellsten</translation>
    </message>
    <message>
        <source>up to {}×</source>
        <translation>bis {}×</translation>
    </message>
    <message>
        <source>over {}×</source>
        <translation>über {}×</translation>
    </message>
    <message>
        <source>wrong, failed or timed out</source>
        <translation>falsch, fehlgeschlagen oder Zeitlimit</translation>
    </message>
    <message>
        <source>Each query of {} against its fastest</source>
        <translation>Jede Anfrage von {} gegen ihre schnellste</translation>
    </message>
    <message>
        <source>Queries, by group</source>
        <translation>Anfragen, nach Gruppe</translation>
    </message>
    <message>
        <source>{}, clients: {}</source>
        <translation>{}, Clients: {}</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>Concurrent clients</source>
        <translation>Gleichzeitige Clients</translation>
    </message>
    <message>
        <source>Throughput of {}</source>
        <translation>Durchsatz von {}</translation>
    </message>
    <message>
        <source>Queries per second</source>
        <translation>Anfragen pro Sekunde</translation>
    </message>
    <message>
        <source>all checked</source>
        <translation>alle geprüft</translation>
    </message>
    <message>
        <source>partly unchecked</source>
        <translation>teils ungeprüft</translation>
    </message>
    <message>
        <source>not ranked: {}</source>
        <translation>nicht gewertet: {}</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Time against the fastest</source>
        <translation>Zeit gegen den schnellsten Aufbau</translation>
    </message>
    <message>
        <source>Geometric mean of ratios</source>
        <translation>Geometrisches Mittel der Verhältnisse</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Version of {}</source>
        <translation>Version von {}</translation>
    </message>
    <message>
        <source>Storage of {}</source>
        <translation>Ablage von {}</translation>
    </message>
    <message>
        <source>Access to {}</source>
        <translation>Zugriff auf {}</translation>
    </message>
    <message>
        <source>SQL of {}</source>
        <translation>SQL von {}</translation>
    </message>
    <message>
        <source>throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>linear scan</source>
        <translation>linearer Durchlauf</translation>
    </message>
    <message>
        <source>the engine &apos;{}&apos; takes no &apos;{}&apos;</source>
        <translation>die Engine &apos;{}&apos; nimmt kein &apos;{}&apos; an</translation>
    </message>
    <message>
        <source>&apos;version&apos; chooses a private server, so it can&apos;t go with &apos;connection&apos;</source>
        <translation>&apos;version&apos; wählt einen eigenen Server und passt daher nicht zu &apos;connection&apos;</translation>
    </message>
    <message>
        <source>{}; its last error output: {}</source>
        <translation>{}; letzte Fehlerausgabe: {}</translation>
    </message>
    <message>
        <source>the answers of {} are nearly always empty in {}, so those times show only how soon an engine finds nothing; a sampled group (sampled = [3] under [queries]) has keywords that occur together</source>
        <translation>die Antworten von {} sind in {} fast immer leer; diese Zeiten zeigen nur, wie schnell eine Engine nichts findet; eine Stichprobengruppe (sampled = [3] unter [queries]) hat Stichwörter, die gemeinsam vorkommen</translation>
    </message>
    <message>
        <source>the engine does not offer this task</source>
        <translation>die Engine bietet diese Aufgabe nicht an</translation>
    </message>
    <message>
        <source>{} {}, clients: {}</source>
        <translation>{} {}, Clients: {}</translation>
    </message>
    <message>
        <source>Limno can&apos;t see this figure</source>
        <translation>Limno kann diesen Wert nicht sehen</translation>
    </message>
    <message>
        <source>from answer {} on: expected {}, but got {}</source>
        <translation>ab Antwort {}: erwartet {}, erhalten {}</translation>
    </message>
    <message>
        <source>count {} and sum {} ({})</source>
        <translation>Anzahl {} und Summe {} ({})</translation>
    </message>
    <message>
        <source>expected {}, but got {}</source>
        <translation>erwartet {}, erhalten {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; names no program</source>
        <translation>&apos;{}&apos; nennt kein Programm</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a table of texts, numbers, true and false</source>
        <translation>&apos;{}&apos; muss eine Tabelle aus Texten, Zahlen, true und false sein</translation>
    </message>
    <message>
        <source>{} failed:{}</source>
        <translation>{} ist fehlgeschlagen:{}</translation>
    </message>
    <message>
        <source>column {} of a row has the wrong type: {}; a node, count or sum is a whole number, a score a number and a keyword a text</source>
        <translation>Spalte {} einer Zeile hat den falschen Typ: {}; Knoten, Anzahl und Summe sind ganze Zahlen, ein Wert ist eine Zahl und ein Stichwort ein Text</translation>
    </message>
    <message>
        <source>; other installed versions: {}</source>
        <translation>; weitere installierte Versionen: {}</translation>
    </message>
    <message>
        <source>the system&apos;s own, in {}; installing {} takes micromamba, mamba or conda</source>
        <translation>das des Systems, in {}; die Installation von {} braucht micromamba, mamba oder conda</translation>
    </message>
    <message>
        <source>{} (not ranked)</source>
        <translation>{} (nicht gewertet)</translation>
    </message>
    <message>
        <source>Not everything went well: {}. Steps with a problem are left out of the figures.</source>
        <translation>Nicht alles ging gut: {}. Schritte mit einem Problem fehlen in den Zahlen.</translation>
    </message>
    <message>
        <source>{} offers none of the plan&apos;s tasks, so it answers no query; add one that it does, such as tasks = [&quot;match&quot;]</source>
        <translation>{} bietet keine Aufgabe des Plans an und beantwortet daher keine Anfrage; eine hinzufügen, etwa tasks = [&quot;match&quot;]</translation>
    </message>
    <message>
        <source>the set-up &apos;{}&apos; fails at &apos;{}&apos;: {}</source>
        <translation>der Aufbau &apos;{}&apos; scheitert bei &apos;{}&apos;: {}</translation>
    </message>
    <message>
        <source>Trying {}</source>
        <translation>{} wird erprobt</translation>
    </message>
    <message>
        <source>the labels of a large graph can&apos;t be written to {}: {}; set TMPDIR to a folder with room</source>
        <translation>die Beschriftungen eines großen Graphen lassen sich nicht nach {} schreiben: {}; TMPDIR auf einen Ordner mit Platz setzen</translation>
    </message>
    <message>
        <source>the data has more than {} different keywords or names</source>
        <translation>die Daten haben mehr als {} verschiedene Stichwörter oder Namen</translation>
    </message>
    <message>
        <source>on S3, {}</source>
        <translation>auf S3, {}</translation>
    </message>
    <message>
        <source>not installed; run &apos;{}&apos;</source>
        <translation>nicht installiert; führen Sie &apos;{}&apos; aus</translation>
    </message>
    <message>
        <source>Installing {}</source>
        <translation>{} wird installiert</translation>
    </message>
    <message>
        <source>mvn is not on the PATH; install Maven</source>
        <translation>mvn ist nicht im PATH; installieren Sie Maven</translation>
    </message>
    <message>
        <source>&apos;schema&apos; needs the &apos;catalog&apos; or &apos;warehouse&apos; that holds it</source>
        <translation>&apos;schema&apos; braucht den &apos;catalog&apos; oder das &apos;warehouse&apos;, in dem es liegt</translation>
    </message>
    <message>
        <source>&apos;{}&apos; needs a &apos;warehouse&apos; that every machine can reach</source>
        <translation>&apos;{}&apos; braucht ein &apos;warehouse&apos;, das jeder Rechner erreicht</translation>
    </message>
    <message>
        <source>&apos;{}&apos; goes with &apos;{}&apos; only</source>
        <translation>&apos;{}&apos; passt nur zu &apos;{}&apos;</translation>
    </message>
    <message>
        <source>the database has no schema &apos;{}&apos;</source>
        <translation>die Datenbank hat kein Schema &apos;{}&apos;</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must start with one of: {}</source>
        <translation>&apos;{}&apos; muss mit einem hiervon beginnen: {}</translation>
    </message>
    <message>
        <source>&apos;catalog_name&apos; takes only letters, digits, - and _</source>
        <translation>&apos;catalog_name&apos; nimmt nur Buchstaben, Ziffern, - und _</translation>
    </message>
    <message>
        <source>Buckets</source>
        <translation>Buckets</translation>
    </message>
    <message>
        <source>As the plan says</source>
        <translation>Wie im Plan</translation>
    </message>
    <message>
        <source>Spark master</source>
        <translation>Spark-Master</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Access token</source>
        <translation>Zugriffstoken</translation>
    </message>
    <message>
        <source>Certificate to trust</source>
        <translation>Vertrautes Zertifikat</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Catalog name</source>
        <translation>Katalogname</translation>
    </message>
    <message>
        <source>Catalog token</source>
        <translation>Katalogtoken</translation>
    </message>
    <message>
        <source>Warehouse folder</source>
        <translation>Warehouse-Ordner</translation>
    </message>
    <message>
        <source>S3 endpoint</source>
        <translation>S3-Endpunkt</translation>
    </message>
    <message>
        <source>S3 region</source>
        <translation>S3-Region</translation>
    </message>
    <message>
        <source>Existing schema</source>
        <translation>Vorhandenes Schema</translation>
    </message>
    <message>
        <source>Existing database</source>
        <translation>Vorhandene Datenbank</translation>
    </message>
    <message>
        <source>Tables of the set-up</source>
        <translation>Tabellen des Aufbaus</translation>
    </message>
    <message>
        <source>its client for S3 is not installed; run &apos;{}&apos;</source>
        <translation>sein Client für S3 ist nicht installiert; führen Sie &apos;{}&apos; aus</translation>
    </message>
    <message>
        <source>Spark is installed, but not {}</source>
        <translation>Spark ist installiert, aber nicht {}</translation>
    </message>
    <message>
        <source>the format {} works only with a Hive catalog (thrift://…), or with none</source>
        <translation>das Format {} arbeitet nur mit einem Hive-Katalog (thrift://…) oder ohne Katalog</translation>
    </message>
    <message>
        <source>{} refuses the user, password or token ({}): {}</source>
        <translation>{} lehnt Benutzer, Passwort oder Token ab ({}): {}</translation>
    </message>
    <message>
        <source>{} does not answer as Trino does ({}): {}</source>
        <translation>{} antwortet nicht wie Trino ({}): {}</translation>
    </message>
    <message>
        <source>{} sends us on to {}, which must not get its credentials; name that address</source>
        <translation>{} verweist weiter an {}, das die Zugangsdaten nicht erhalten darf; nennen Sie jene Adresse</translation>
    </message>
    <message>
        <source>{} can&apos;t be reached: {}</source>
        <translation>{} ist nicht erreichbar: {}</translation>
    </message>
    <message>
        <source>Trino did not start: {}</source>
        <translation>Trino ist nicht gestartet: {}</translation>
    </message>
    <message>
        <source>a set-up has either &apos;{}&apos; or &apos;{}&apos;, not both</source>
        <translation>ein Aufbau hat entweder &apos;{}&apos; oder &apos;{}&apos;, nicht beides</translation>
    </message>
    <message>
        <source>Spark, which loads its tables: {}</source>
        <translation>Spark, das seine Tabellen lädt: {}</translation>
    </message>
    <message>
        <source>a password or token is sent only to an https:// address</source>
        <translation>ein Passwort oder Token geht nur an eine https://-Adresse</translation>
    </message>
    <message>
        <source>Trino has no catalog &apos;{}&apos;; set &apos;catalog_name&apos; to one of: {}</source>
        <translation>Trino hat keinen Katalog &apos;{}&apos;; setzen Sie &apos;catalog_name&apos; auf einen von: {}</translation>
    </message>
    <message>
        <source>the worker does not offer the sql suite</source>
        <translation>der Worker bietet die Suite sql nicht an</translation>
    </message>
    <message>
        <source>Each query against its fastest</source>
        <translation>Jede Anfrage gegen ihre schnellste Antwort</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>As a geometric mean</source>
        <translation>Im geometrischen Mittel</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Tables of {} loaded by</source>
        <translation>Tabellen von {} geladen durch</translation>
    </message>
    <message>
        <source>Load time</source>
        <translation>Ladezeit</translation>
    </message>
    <message>
        <source>Table size</source>
        <translation>Tabellengröße</translation>
    </message>
    <message>
        <source>Scale factor</source>
        <translation>Skalierungsfaktor</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Geometric mean</source>
        <translation>Geometrisches Mittel</translation>
    </message>
    <message>
        <source>Geometric mean of {}</source>
        <translation>Geometrisches Mittel aus {}</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Sum of {}</source>
        <translation>Summe aus {}</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>All tables</source>
        <translation>Alle Tabellen</translation>
    </message>
    <message>
        <source>Each time is a median, with every row fetched. The mean and the sum cover the queries that every set-up has answered well.</source>
        <translation>Jede Zeit ist ein Median; alle Zeilen werden abgeholt. Mittel und Summe umfassen die Anfragen, die jeder Aufbau gut beantwortet hat.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Load of {}</source>
        <translation>Laden von {}</translation>
    </message>
    <message>
        <source>All queries</source>
        <translation>Alle Anfragen</translation>
    </message>
    <message>
        <source>geometric mean</source>
        <translation>geometrisches Mittel</translation>
    </message>
    <message>
        <source>expected result</source>
        <translation>erwartetes Ergebnis</translation>
    </message>
    <message>
        <source>other engines</source>
        <translation>andere Engines</translation>
    </message>
    <message>
        <source>other set-ups</source>
        <translation>andere Aufbauten</translation>
    </message>
    <message>
        <source>row counts</source>
        <translation>Zeilenzahlen</translation>
    </message>
    <message>
        <source>{} at scale factor {}</source>
        <translation>{} bei Skalierungsfaktor {}</translation>
    </message>
    <message>
        <source>{} has no format &apos;{}&apos;</source>
        <translation>{} hat kein Format &apos;{}&apos;</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is no plain name: use lower-case letters, digits and _</source>
        <translation>&apos;{}&apos; ist kein schlichter Name: Verwenden Sie Kleinbuchstaben, Ziffern und _</translation>
    </message>
    <message>
        <source>a [[table]] needs a &apos;name&apos;</source>
        <translation>eine [[table]] braucht einen &apos;name&apos;</translation>
    </message>
    <message>
        <source>files have one scale, so &apos;scales&apos; can name only that</source>
        <translation>Dateien haben eine Stufe, also kann &apos;scales&apos; nur diese nennen</translation>
    </message>
    <message>
        <source>unknown workload &apos;{}&apos;</source>
        <translation>unbekannte Arbeitslast &apos;{}&apos;</translation>
    </message>
    <message>
        <source>two tables are called &apos;{}&apos;</source>
        <translation>zwei Tabellen heißen &apos;{}&apos;</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a name and a type, as in &apos;price decimal(7,2)&apos;</source>
        <translation>&apos;{}&apos; muss ein Name und ein Typ sein, wie in &apos;price decimal(7,2)&apos;</translation>
    </message>
    <message>
        <source>is empty; even an answer with no rows has a header</source>
        <translation>ist leer; auch eine Antwort ohne Zeilen hat eine Kopfzeile</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>there is no query &apos;{}&apos;; the nearest is &apos;{}&apos;</source>
        <translation>es gibt keine Anfrage &apos;{}&apos;; am nächsten kommt &apos;{}&apos;</translation>
    </message>
    <message>
        <source>it has {} columns, not {}</source>
        <translation>sie hat {} Spalten, nicht {}</translation>
    </message>
    <message>
        <source>it has {} rows, not {}</source>
        <translation>sie hat {} Zeilen, nicht {}</translation>
    </message>
    <message>
        <source>it has the row {} too many</source>
        <translation>sie hat die Zeile {} zu viel</translation>
    </message>
    <message>
        <source>it has the row {}, where the nearest is {}</source>
        <translation>sie hat die Zeile {}, der {} am nächsten kommt</translation>
    </message>
    <message>
        <source>it has another order: {} stands in the place of {}</source>
        <translation>sie hat eine andere Reihenfolge: {} steht an der Stelle von {}</translation>
    </message>
    <message>
        <source>the reply lacks its list of columns or of rows</source>
        <translation>der Antwort fehlt die Liste der Spalten oder der Zeilen</translation>
    </message>
    <message>
        <source>a row must be a list with a value for each column, but this one is {}</source>
        <translation>eine Zeile muss eine Liste mit einem Wert je Spalte sein, aber diese ist {}</translation>
    </message>
    <message>
        <source>the table &apos;{}&apos; has no column &apos;{}&apos;</source>
        <translation>die Tabelle &apos;{}&apos; hat keine Spalte &apos;{}&apos;</translation>
    </message>
    <message>
        <source>a table has at most {} columns</source>
        <translation>eine Tabelle hat höchstens {} Spalten</translation>
    </message>
    <message>
        <source>has no columns</source>
        <translation>hat keine Spalten</translation>
    </message>
    <message>
        <source>columns of the table &apos;{}&apos; have plainer names in SQL: {}</source>
        <translation>Spalten der Tabelle &apos;{}&apos; haben in SQL schlichtere Namen: {}</translation>
    </message>
    <message>
        <source>is no whole Parquet file</source>
        <translation>ist keine vollständige Parquet-Datei</translation>
    </message>
    <message>
        <source>is of another format than {}, in the same table</source>
        <translation>hat ein anderes Format als {} in derselben Tabelle</translation>
    </message>
    <message>
        <source>holds no query</source>
        <translation>enthält keine Anfrage</translation>
    </message>
    <message>
        <source>a query may only read, so &apos;{}&apos; can&apos;t stand here</source>
        <translation>eine Anfrage darf nur lesen, also kann &apos;{}&apos; hier nicht stehen</translation>
    </message>
    <message>
        <source>its name has no letter for a table; name it under [[table]]</source>
        <translation>ihr Name hat keinen Buchstaben für eine Tabelle; benennen Sie sie unter [[table]]</translation>
    </message>
    <message>
        <source>it would be the table &apos;{}&apos;, which {} is already</source>
        <translation>sie wäre die Tabelle &apos;{}&apos;, was {} schon ist</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>diese Datei oder diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>the table &apos;{}&apos; has no source, and the plan&apos;s source has no file of that name</source>
        <translation>die Tabelle &apos;{}&apos; hat keine Quelle, und die Quelle des Plans hat keine Datei dieses Namens</translation>
    </message>
    <message>
        <source>has no file {}.dat, as dsdgen writes it</source>
        <translation>hat keine Datei {}.dat, wie dsdgen sie schreibt</translation>
    </message>
    <message>
        <source>not valid JSON: {}</source>
        <translation>kein gültiges JSON: {}</translation>
    </message>
    <message>
        <source>the JSON ends too early</source>
        <translation>das JSON endet zu früh</translation>
    </message>
    <message>
        <source>each row of a JSON table must be an object</source>
        <translation>jede Zeile einer JSON-Tabelle muss ein Objekt sein</translation>
    </message>
    <message>
        <source>the set-up &apos;{}&apos; has &apos;{}&apos;, which is not for the {} suite</source>
        <translation>der Aufbau &apos;{}&apos; hat &apos;{}&apos;, was nicht für die Suite {} ist</translation>
    </message>
    <message>
        <source>loading {}</source>
        <translation>{} wird geladen</translation>
    </message>
    <message>
        <source>starting</source>
        <translation>startet</translation>
    </message>
    <message>
        <source>the table &apos;{}&apos;: {}</source>
        <translation>die Tabelle &apos;{}&apos;: {}</translation>
    </message>
    <message>
        <source>the table &apos;{}&apos; has {} rows, not {}</source>
        <translation>die Tabelle &apos;{}&apos; hat {} Zeilen, nicht {}</translation>
    </message>
    <message>
        <source>the query has no file for {}</source>
        <translation>die Anfrage hat keine Datei für {}</translation>
    </message>
    <message>
        <source>these queries found no rows, so their times and checks say little: {}</source>
        <translation>diese Anfragen fanden keine Zeilen, also besagen ihre Zeiten und Prüfungen wenig: {}</translation>
    </message>
    <message>
        <source>against the expected result, {}</source>
        <translation>gegenüber dem erwarteten Ergebnis: {}</translation>
    </message>
    <message>
        <source>against another of its own answers, {}</source>
        <translation>gegenüber einer anderen eigenen Antwort: {}</translation>
    </message>
    <message>
        <source>against {}, {}</source>
        <translation>gegenüber {}: {}</translation>
    </message>
    <message>
        <source>its tables are those of {}, which could not load them</source>
        <translation>seine Tabellen sind die von {}, das sie nicht laden konnte</translation>
    </message>
    <message>
        <source>the plan has no tables: give it a &apos;source&apos;, a [[table]] or a &apos;workload&apos;, or each set-up existing tables</source>
        <translation>der Plan hat keine Tabellen: Geben Sie ihm eine &apos;source&apos;, eine [[table]] oder eine &apos;workload&apos;, oder jedem Aufbau vorhandene Tabellen</translation>
    </message>
    <message>
        <source>the plan has no queries: name their &apos;folder&apos; under [queries]</source>
        <translation>der Plan hat keine Anfragen: Nennen Sie ihren &apos;folder&apos; unter [queries]</translation>
    </message>
    <message>
        <source>Generating the data at scale {}</source>
        <translation>Die Daten für Stufe {} werden erzeugt</translation>
    </message>
    <message>
        <source>Reading the table {}</source>
        <translation>Die Tabelle {} wird gelesen</translation>
    </message>
    <message>
        <source>&apos;{}&apos; takes numbers from {} to {}</source>
        <translation>&apos;{}&apos; nimmt Zahlen von {} bis {}</translation>
    </message>
    <message>
        <source>Every answer was checked, and all agree ({} measured).</source>
        <translation>Jede Antwort wurde geprüft, und alle stimmen überein ({} gemessen).</translation>
    </message>
    <message>
        <source>but for ties</source>
        <translation>bis auf Gleichstände</translation>
    </message>
    <message>
        <source>{} is not used, as there is no query &apos;{}&apos;</source>
        <translation>{} wird nicht verwendet, da es keine Anfrage &apos;{}&apos; gibt</translation>
    </message>
    <message>
        <source>is kept by a table format, so not all of its files count; read it with the &apos;warehouse&apos; and &apos;schema&apos; of a Spark set-up</source>
        <translation>wird von einem Tabellenformat verwaltet, also zählen nicht alle Dateien; lesen Sie den Ordner mit &apos;warehouse&apos; und &apos;schema&apos; eines Spark-Aufbaus</translation>
    </message>
    <message>
        <source>this object has a key twice</source>
        <translation>dieses Objekt hat einen Schlüssel doppelt</translation>
    </message>
    <message>
        <source>{} is left out: {}</source>
        <translation>{} bleibt außen vor: {}</translation>
    </message>
    <message>
        <source>no set-up can take part: {}</source>
        <translation>kein Aufbau kann teilnehmen: {}</translation>
    </message>
    <message>
        <source>{} may be left in your lake or on your brokers; the next run there will remove it</source>
        <translation>{} ist vielleicht in Ihrem Lake oder auf Ihren Brokern zurückgeblieben; der nächste Lauf dort entfernt ihn</translation>
    </message>
    <message>
        <source>the hot keys would change {} times a round, and {} is the most; lower &apos;hot&apos; or &apos;hot_changes&apos;</source>
        <translation>die heißen Schlüssel würden sich {}-mal je Runde ändern, höchstens sind es {}; senken Sie &apos;hot&apos; oder &apos;hot_changes&apos;</translation>
    </message>
    <message>
        <source>the table has no column to update beside its key and partitions; leave &quot;{}&quot; out of &apos;cases&apos;</source>
        <translation>die Tabelle hat neben Schlüssel und Partitionen keine Spalte zum Ändern; lassen Sie &quot;{}&quot; in &apos;cases&apos; weg</translation>
    </message>
    <message>
        <source>&apos;few_columns&apos; names &apos;{}&apos;, which is no column that an update can change</source>
        <translation>&apos;few_columns&apos; nennt &apos;{}&apos;, doch das ist keine Spalte, die sich ändern lässt</translation>
    </message>
    <message>
        <source>the table has a column &apos;{}&apos;, but Limno needs that name itself</source>
        <translation>die Tabelle hat eine Spalte &apos;{}&apos;, doch diesen Namen braucht Limno selbst</translation>
    </message>
    <message>
        <source>the table has no rows</source>
        <translation>die Tabelle hat keine Zeilen</translation>
    </message>
    <message>
        <source>the table has more than {} rows; take fewer with &apos;scales&apos;</source>
        <translation>die Tabelle hat mehr als {} Zeilen; nehmen Sie mit &apos;scales&apos; weniger</translation>
    </message>
    <message>
        <source>row {} of the table has no value in its key column &apos;{}&apos;</source>
        <translation>Zeile {} der Tabelle hat keinen Wert in der Schlüsselspalte &apos;{}&apos;</translation>
    </message>
    <message>
        <source>the key ({}) is not unique: rows {} and {} both have &apos;{}&apos;</source>
        <translation>der Schlüssel ({}) ist nicht eindeutig: die Zeilen {} und {} haben beide &apos;{}&apos;</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Partition by</source>
        <translation>Partitionieren nach</translation>
    </message>
    <message>
        <source>Hudi&apos;s index</source>
        <translation>Hudis Index</translation>
    </message>
    <message>
        <source>Hudi&apos;s insert</source>
        <translation>Hudis Einfügen</translation>
    </message>
    <message>
        <source>the section &apos;{}&apos; has no statement</source>
        <translation>der Abschnitt &apos;{}&apos; hat keine Anweisung</translation>
    </message>
    <message>
        <source>plain {} files take no changes; choose the format iceberg, delta, hudi or paimon</source>
        <translation>bloße {}-Dateien nehmen keine Änderungen an; wählen Sie das Format iceberg, delta, hudi oder paimon</translation>
    </message>
    <message>
        <source>{} has no mode &apos;{}&apos;; it has {}</source>
        <translation>{} hat keinen Modus &apos;{}&apos;, sondern {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; goes with the format hudi only</source>
        <translation>&apos;{}&apos; gibt es nur beim Format hudi</translation>
    </message>
    <message>
        <source>delta has no buckets</source>
        <translation>delta hat keine Buckets</translation>
    </message>
    <message>
        <source>hudi has buckets with index = &quot;bucket&quot;, and with no other</source>
        <translation>hudi hat Buckets mit index = &quot;bucket&quot; und mit keinem anderen</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Round; the dashes lead to the compacted table</source>
        <translation>Runde; die Striche führen zur verdichteten Tabelle</translation>
    </message>
    <message>
        <source>Compaction</source>
        <translation>Verdichtung</translation>
    </message>
    <message>
        <source>Scan before</source>
        <translation>Scan davor</translation>
    </message>
    <message>
        <source>Scan after</source>
        <translation>Scan danach</translation>
    </message>
    <message>
        <source>Write time</source>
        <translation>Schreibzeit</translation>
    </message>
    <message>
        <source>Read after the write</source>
        <translation>Lesen nach dem Schreiben</translation>
    </message>
    <message>
        <source>Bytes written</source>
        <translation>Geschriebene Bytes</translation>
    </message>
    <message>
        <source>Table size after the write</source>
        <translation>Tabellengröße nach dem Schreiben</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>Look-up</source>
        <translation>Einzelabruf</translation>
    </message>
    <message>
        <source>Bulk write</source>
        <translation>Massenschreiben</translation>
    </message>
    <message>
        <source>Bulk writes</source>
        <translation>Massenschreiben</translation>
    </message>
    <message>
        <source>Read after</source>
        <translation>Lesen danach</translation>
    </message>
    <message>
        <source>Size after</source>
        <translation>Größe danach</translation>
    </message>
    <message>
        <source>Size after them</source>
        <translation>Größe danach</translation>
    </message>
    <message>
        <source>CDC round</source>
        <translation>CDC-Runde</translation>
    </message>
    <message>
        <source>A round of change capture</source>
        <translation>Eine Runde CDC</translation>
    </message>
    <message>
        <source>Last scan</source>
        <translation>Letzter Scan</translation>
    </message>
    <message>
        <source>Last look-up</source>
        <translation>Letzter Abruf</translation>
    </message>
    <message>
        <source>Few columns</source>
        <translation>Wenige Spalten</translation>
    </message>
    <message>
        <source>{}: {} is best ({}).</source>
        <translation>{}: {} liegt vorn ({}).</translation>
    </message>
    <message>
        <source>{}: {} is best ({}), but not clearly ahead of {}.</source>
        <translation>{}: {} liegt vorn ({}), aber nicht deutlich vor {}.</translation>
    </message>
    <message>
        <source>{} is last, at {}.</source>
        <translation>{} liegt mit {} hinten.</translation>
    </message>
    <message>
        <source>CDC, {}</source>
        <translation>CDC, {}</translation>
    </message>
    <message>
        <source>Scans and look-ups are given at the start, after the last round, and after compaction.</source>
        <translation>Scans und Einzelabrufe stehen für den Anfang, nach der letzten Runde und nach der Verdichtung.</translation>
    </message>
    <message>
        <source>At a glance</source>
        <translation>Auf einen Blick</translation>
    </message>
    <message>
        <source>Bulk operations</source>
        <translation>Massenoperationen</translation>
    </message>
    <message>
        <source>Each update and delete starts from a fresh insert. Sizes include the old versions that a format keeps.</source>
        <translation>Jedes Ändern und Löschen beginnt nach frischem Einfügen. Die Größen enthalten die alten Versionen, die ein Format behält.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>no clear gain</source>
        <translation>kein klarer Gewinn</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operation</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>New files</source>
        <translation>Neue Dateien</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>Eine Runde</translation>
    </message>
    <message>
        <source>Scans to repay it</source>
        <translation>Lohnt ab Scans</translation>
    </message>
    <message>
        <source>none needed</source>
        <translation>nicht nötig</translation>
    </message>
    <message>
        <source>Settings of {}</source>
        <translation>Einstellungen von {}</translation>
    </message>
    <message>
        <source>Settings of {} for a few columns</source>
        <translation>Einstellungen von {} für wenige Spalten</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>The largest update</source>
        <translation>Das größte Ändern</translation>
    </message>
    <message>
        <source>The largest delete</source>
        <translation>Das größte Löschen</translation>
    </message>
    <message>
        <source>No write was measured.</source>
        <translation>Kein Schreibvorgang wurde gemessen.</translation>
    </message>
    <message>
        <source>After every write the table had the right count and checksum ({} measured).</source>
        <translation>Nach jedem Schreiben stimmten Zeilenzahl und Prüfsumme der Tabelle ({} gemessen).</translation>
    </message>
    <message>
        <source>Update {}</source>
        <translation>Ändern {}</translation>
    </message>
    <message>
        <source>Delete {}</source>
        <translation>Löschen {}</translation>
    </message>
    <message>
        <source>Compaction, {}</source>
        <translation>Verdichtung, {}</translation>
    </message>
    <message>
        <source>All writes</source>
        <translation>Alle Schreibvorgänge</translation>
    </message>
    <message>
        <source>{}, round {}</source>
        <translation>{}, Runde {}</translation>
    </message>
    <message>
        <source>whole rows</source>
        <translation>ganze Zeilen</translation>
    </message>
    <message>
        <source>few columns</source>
        <translation>wenige Spalten</translation>
    </message>
    <message>
        <source>bytes written</source>
        <translation>geschriebene Bytes</translation>
    </message>
    <message>
        <source>files written</source>
        <translation>geschriebene Dateien</translation>
    </message>
    <message>
        <source>data size</source>
        <translation>Größe der Daten</translation>
    </message>
    <message>
        <source>metadata size</source>
        <translation>Größe der Metadaten</translation>
    </message>
    <message>
        <source>scan after it</source>
        <translation>Scan danach</translation>
    </message>
    <message>
        <source>look-up after it</source>
        <translation>Einzelabruf danach</translation>
    </message>
    <message>
        <source>count and checksum</source>
        <translation>Zeilenzahl und Prüfsumme</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>unknown case &apos;{}&apos;</source>
        <translation>unbekannter Fall &apos;{}&apos;</translation>
    </message>
    <message>
        <source>&apos;inserted&apos;, &apos;deleted&apos; and &apos;hot&apos; are shares of the changed keys, so their sum must be at most 100</source>
        <translation>&apos;inserted&apos;, &apos;deleted&apos; und &apos;hot&apos; sind Anteile der geänderten Schlüssel, ihre Summe darf also höchstens 100 sein</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not for the {} suite; it goes with suite = &quot;{}&quot;</source>
        <translation>&apos;{}&apos; ist nicht für die Suite {}; es gehört zu suite = &quot;{}&quot;</translation>
    </message>
    <message>
        <source>&apos;{}&apos; can&apos;t be &apos;{}&apos;</source>
        <translation>&apos;{}&apos; kann nicht &apos;{}&apos; sein</translation>
    </message>
    <message>
        <source>{} rows, {}: {}</source>
        <translation>{} Zeilen, {}: {}</translation>
    </message>
    <message>
        <source>round {}</source>
        <translation>Runde {}</translation>
    </message>
    <message>
        <source>not tried, as {} went wrong</source>
        <translation>nicht versucht, da {} misslang</translation>
    </message>
    <message>
        <source>the table has its {} rows, but not the values that it should</source>
        <translation>die Tabelle hat ihre {} Zeilen, aber nicht die richtigen Werte</translation>
    </message>
    <message>
        <source>the table has {} rows, not {}</source>
        <translation>die Tabelle hat {} Zeilen statt {}</translation>
    </message>
    <message>
        <source>{}; {} of them repeat a key</source>
        <translation>{}; {} davon wiederholen einen Schlüssel</translation>
    </message>
    <message>
        <source>the table has only {} rows</source>
        <translation>die Tabelle hat nur {} Zeilen</translation>
    </message>
    <message>
        <source>the plan needs a &apos;key&apos;: the column that tells the table&apos;s rows apart</source>
        <translation>der Plan braucht einen &apos;key&apos;: die Spalte, die die Zeilen der Tabelle unterscheidet</translation>
    </message>
    <message>
        <source>Generating {} rows of {} columns</source>
        <translation>{} Zeilen mit {} Spalten werden erzeugt</translation>
    </message>
    <message>
        <source>Drawing the changes to {} rows</source>
        <translation>Die Änderungen an {} Zeilen werden gezogen</translation>
    </message>
    <message>
        <source>Writing the changes as Parquet files</source>
        <translation>Die Änderungen werden als Parquet-Dateien geschrieben</translation>
    </message>
    <message>
        <source>warming up</source>
        <translation>Aufwärmen</translation>
    </message>
    <message>
        <source>{} has no job that reads a stream</source>
        <translation>{} hat keinen Job, der einen Strom liest</translation>
    </message>
    <message>
        <source>{} serves nothing but streams</source>
        <translation>{} dient nur für Ströme</translation>
    </message>
    <message>
        <source>the set-up &apos;{}&apos; can&apos;t run the {} suite: {}</source>
        <translation>der Aufbau &apos;{}&apos; kann die Suite {} nicht ausführen: {}</translation>
    </message>
    <message>
        <source>the job can&apos;t be compiled, which takes a JDK of version 17 or later: {}</source>
        <translation>der Job lässt sich nicht übersetzen; dazu ist ein JDK ab Version 17 nötig: {}</translation>
    </message>
    <message>
        <source>a message was not delivered: {}</source>
        <translation>eine Nachricht wurde nicht zugestellt: {}</translation>
    </message>
    <message>
        <source>for another version of Kafka, name your own brokers in the plan</source>
        <translation>für eine andere Version von Kafka nennen Sie im Plan Ihre eigenen Broker</translation>
    </message>
    <message>
        <source>Kafka has stopped: {}</source>
        <translation>Kafka wurde beendet: {}</translation>
    </message>
    <message>
        <source>its client for Kafka is not installed; run &apos;{}&apos;</source>
        <translation>sein Client für Kafka ist nicht installiert; führen Sie &apos;{}&apos; aus</translation>
    </message>
    <message>
        <source>a query&apos;s name takes only a to z, digits and _, and can&apos;t be &apos;{}&apos;</source>
        <translation>der Name einer Anfrage besteht nur aus a bis z, Ziffern und _, und darf nicht &apos;{}&apos; sein</translation>
    </message>
    <message>
        <source>DuckDB takes a stream into a database file of Limno&apos;s own, and nowhere else</source>
        <translation>DuckDB schreibt einen Strom nur in eine eigene Datenbankdatei von Limno</translation>
    </message>
    <message>
        <source>Java reaches PostgreSQL over TCP alone, so &apos;connection&apos; must name a host</source>
        <translation>Java erreicht PostgreSQL nur über TCP, daher muss &apos;connection&apos; einen Host nennen</translation>
    </message>
    <message>
        <source>settings that start with &apos;{}&apos; are for a private server, so they can&apos;t go with &apos;connection&apos;</source>
        <translation>Einstellungen, die mit &apos;{}&apos; beginnen, gelten für einen privaten Server und passen nicht zu &apos;connection&apos;</translation>
    </message>
    <message>
        <source>Spark has a job for spark-postgres, spark-iceberg and spark-paimon, but none for {}</source>
        <translation>Spark hat einen Job für spark-postgres, spark-iceberg und spark-paimon, aber keinen für {}</translation>
    </message>
    <message>
        <source>only paimon takes &apos;buckets&apos; here, and at least one</source>
        <translation>nur paimon nimmt hier &apos;buckets&apos;, und zwar mindestens einen</translation>
    </message>
    <message>
        <source>now: backpressure</source>
        <translation>jetzt: Rückstau</translation>
    </message>
    <message>
        <source>now: keeps up</source>
        <translation>jetzt: hält Schritt</translation>
    </message>
    <message>
        <source>From event to commit</source>
        <translation>Vom Ereignis zum Commit</translation>
    </message>
    <message>
        <source>Time in queue</source>
        <translation>Wartezeit</translation>
    </message>
    <message>
        <source>Processing time</source>
        <translation>Verarbeitungszeit</translation>
    </message>
    <message>
        <source>{} at {}/s</source>
        <translation>{} bei {}/s</translation>
    </message>
    <message>
        <source>{} (warm-up)</source>
        <translation>{} (Aufwärmen)</translation>
    </message>
    <message>
        <source>Seconds from the start</source>
        <translation>Sekunden seit Beginn</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>Rückstand</translation>
    </message>
    <message>
        <source>Events not committed</source>
        <translation>Ereignisse ohne Commit</translation>
    </message>
    <message>
        <source>Rows committed</source>
        <translation>Geschriebene Zeilen</translation>
    </message>
    <message>
        <source>Mean of five steps</source>
        <translation>Mittel aus fünf Schritten</translation>
    </message>
    <message>
        <source>99th percentile</source>
        <translation>99. Perzentil</translation>
    </message>
    <message>
        <source>Time of {}</source>
        <translation>Zeit von {}</translation>
    </message>
    <message>
        <source>Result of {}</source>
        <translation>Ergebnis von {}</translation>
    </message>
    <message>
        <source>Query times</source>
        <translation>Anfragezeiten</translation>
    </message>
    <message>
        <source>Result sizes</source>
        <translation>Ergebnisgrößen</translation>
    </message>
    <message>
        <source>Highest sustained rate</source>
        <translation>Höchste gehaltene Rate</translation>
    </message>
    <message>
        <source>Events per second</source>
        <translation>Ereignisse je Sekunde</translation>
    </message>
    <message>
        <source>From event to commit; rings mark backpressure</source>
        <translation>Vom Ereignis zum Commit; Ringe zeigen Rückstau</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keiner</translation>
    </message>
    <message>
        <source>sender</source>
        <translation>Sender</translation>
    </message>
    <message>
        <source>events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>queries</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Sustained events/s</source>
        <translation>Gehaltene Ereignisse/s</translation>
    </message>
    <message>
        <source>Rows/s</source>
        <translation>Zeilen/s</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzug</translation>
    </message>
    <message>
        <source>Not sustained</source>
        <translation>Nicht gehalten</translation>
    </message>
    <message>
        <source>Backpressure</source>
        <translation>Rückstau</translation>
    </message>
    <message>
        <source>Events/s</source>
        <translation>Ereignisse/s</translation>
    </message>
    <message>
        <source>In queue</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Processing</source>
        <translation>Verarbeitung</translation>
    </message>
    <message>
        <source>Final check</source>
        <translation>Schlussprüfung</translation>
    </message>
    <message>
        <source>right, {} rows</source>
        <translation>richtig, {} Zeilen</translation>
    </message>
    <message>
        <source>Until answered</source>
        <translation>Bis zur Antwort</translation>
    </message>
    <message>
        <source>Result rows</source>
        <translation>Ergebniszeilen</translation>
    </message>
    <message>
        <source>Final answer</source>
        <translation>Letzte Antwort</translation>
    </message>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>No stream was measured.</source>
        <translation>Es wurde kein Strom gemessen.</translation>
    </message>
    <message>
        <source>After every stream the table had the right count and checksum ({} measured).</source>
        <translation>Nach jedem Strom hatte die Tabelle die richtige Anzahl und Prüfsumme ({} gemessen).</translation>
    </message>
    <message>
        <source>{} keeps up with {} events a second: a row can be read after {} (p99: {}).</source>
        <translation>{} hält mit {} Ereignissen je Sekunde Schritt: Eine Zeile ist nach {} lesbar (p99: {}).</translation>
    </message>
    <message>
        <source>Backpressure: {} falls behind at {} events a second, but so does the sender or the broker.</source>
        <translation>Rückstau: {} fällt bei {} Ereignissen je Sekunde zurück, aber der Sender oder der Broker ebenfalls.</translation>
    </message>
    <message>
        <source>Backpressure: {} falls behind at {} events a second, with a backlog of up to {} events and delays of up to {}.</source>
        <translation>Rückstau: {} fällt bei {} Ereignissen je Sekunde zurück, mit einem Rückstand von bis zu {} Ereignissen und einem Verzug von bis zu {}.</translation>
    </message>
    <message>
        <source>Backpressure: {} takes in {} events a second, but its queries pile up.</source>
        <translation>Rückstau: {} nimmt {} Ereignisse je Sekunde auf, aber seine Anfragen stauen sich.</translation>
    </message>
    <message>
        <source>{} sustains no rate that was tried, down to {} events a second.</source>
        <translation>{} hält keine der versuchten Raten, bis hinab zu {} Ereignissen je Sekunde.</translation>
    </message>
    <message>
        <source>{} sustains at least {} events a second; above that, the sender or the broker sets the limit.</source>
        <translation>{} hält mindestens {} Ereignisse je Sekunde; darüber setzt der Sender oder der Broker die Grenze.</translation>
    </message>
    <message>
        <source>{} sustains {} events a second, but not {}.</source>
        <translation>{} hält {} Ereignisse je Sekunde, aber nicht {}.</translation>
    </message>
    <message>
        <source>Delays</source>
        <translation>Verzug</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>Ströme</translation>
    </message>
    <message>
        <source>{} at the sustained rates</source>
        <translation>{} bei den gehaltenen Raten</translation>
    </message>
    <message>
        <source>A row&apos;s median delay runs from its event&apos;s scheduled time to its commit. Compare systems by that: Spark waits for its batch in the queue, Flink and DuckDB in processing. Memory is the peak so far.</source>
        <translation>Der Verzug einer Zeile (Median) reicht von der geplanten Zeit ihres Ereignisses bis zum Commit. Vergleichen Sie danach: Spark wartet vor dem Lesen auf seinen Stapel, Flink und DuckDB danach. Der Speicher ist die bisherige Spitze.</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>Query {}</source>
        <translation>Anfrage {}</translation>
    </message>
    <message>
        <source>Query {} at the end</source>
        <translation>Anfrage {} am Ende</translation>
    </message>
    <message>
        <source>{}, second {}</source>
        <translation>{}, Sekunde {}</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>Verzug</translation>
    </message>
    <message>
        <source>keeps up</source>
        <translation>hält Schritt</translation>
    </message>
    <message>
        <source>time in queue</source>
        <translation>Wartezeit</translation>
    </message>
    <message>
        <source>processing time</source>
        <translation>Verarbeitungszeit</translation>
    </message>
    <message>
        <source>count and sums</source>
        <translation>Anzahl und Summen</translation>
    </message>
    <message>
        <source>events a second</source>
        <translation>Ereignisse je Sekunde</translation>
    </message>
    <message>
        <source>&apos;{}&apos; takes one number</source>
        <translation>&apos;{}&apos; nimmt genau eine Zahl</translation>
    </message>
    <message>
        <source>unknown mode &apos;{}&apos;</source>
        <translation>unbekannter Modus &apos;{}&apos;</translation>
    </message>
    <message>
        <source>a search starts from one rate, so &apos;rate&apos; can name only that</source>
        <translation>eine Suche beginnt bei einer Rate, daher kann &apos;rate&apos; nur diese nennen</translation>
    </message>
    <message>
        <source>&apos;update&apos; and &apos;cancel&apos; must leave more of the events for new orders than &apos;cancel&apos; takes</source>
        <translation>&apos;update&apos; und &apos;cancel&apos; müssen mehr Ereignisse für neue Bestellungen übrig lassen, als &apos;cancel&apos; nimmt</translation>
    </message>
    <message>
        <source>&apos;every&apos; is 0 for never, or at least 0.01</source>
        <translation>&apos;every&apos; ist 0 für nie, oder mindestens 0.01</translation>
    </message>
    <message>
        <source>at this rate, &apos;every_events&apos; would send a query more than 100 times a second</source>
        <translation>bei dieser Rate würde &apos;every_events&apos; eine Anfrage öfter als 100-mal je Sekunde senden</translation>
    </message>
    <message>
        <source>a [[query]] needs a name</source>
        <translation>eine [[query]] braucht einen Namen</translation>
    </message>
    <message>
        <source>two queries are called &apos;{}&apos;</source>
        <translation>zwei Anfragen heißen &apos;{}&apos;</translation>
    </message>
    <message>
        <source>&apos;address&apos; takes host:port, or several with commas between them</source>
        <translation>&apos;address&apos; nimmt Host:Port, oder mehrere mit Kommas dazwischen</translation>
    </message>
    <message>
        <source>the private broker is a single node, so more replicas take an &apos;address&apos;</source>
        <translation>der private Broker ist ein einzelner Knoten; mehr Replikate brauchen eine &apos;address&apos;</translation>
    </message>
    <message>
        <source>the stream suite has &apos;rate&apos; and &apos;scale_factor&apos; in place of &apos;scales&apos;</source>
        <translation>die Suite stream hat &apos;rate&apos; und &apos;scale_factor&apos; anstelle von &apos;scales&apos;</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be longer than &apos;batch_window&apos;</source>
        <translation>&apos;{}&apos; muss länger sein als &apos;batch_window&apos;</translation>
    </message>
    <message>
        <source>Kafka is not ready: {}</source>
        <translation>Kafka ist nicht bereit: {}</translation>
    </message>
    <message>
        <source>&apos;replication&apos; is {}, but the number of brokers is {}</source>
        <translation>&apos;replication&apos; ist {}, aber die Zahl der Broker ist {}</translation>
    </message>
    <message>
        <source>Starting Kafka</source>
        <translation>Kafka wird gestartet</translation>
    </message>
    <message>
        <source>Kafka did not start within {} s</source>
        <translation>Kafka ist nicht binnen {} s gestartet</translation>
    </message>
    <message>
        <source>the table should have {} rows; lost: {}, doubled: {}, surplus: {}</source>
        <translation>die Tabelle sollte {} Zeilen haben; verloren: {}, doppelt: {}, überzählig: {}</translation>
    </message>
    <message>
        <source>the result has its {} rows, but not the sums that it should</source>
        <translation>das Ergebnis hat seine {} Zeilen, aber nicht die richtigen Summen</translation>
    </message>
    <message>
        <source>the result has {} rows, not {}</source>
        <translation>das Ergebnis hat {} Zeilen statt {}</translation>
    </message>
    <message>
        <source>the table is right, but the answer to {} is wrong; a query that means something else needs a name of its own</source>
        <translation>die Tabelle ist richtig, aber die Antwort auf {} ist falsch; eine Anfrage mit anderer Bedeutung braucht einen eigenen Namen</translation>
    </message>
    <message>
        <source>a message on the output topic can&apos;t be read: {}</source>
        <translation>eine Nachricht im Ausgabe-Topic ist nicht lesbar: {}</translation>
    </message>
    <message>
        <source>it lacks &apos;{}&apos;</source>
        <translation>ihr fehlt &apos;{}&apos;</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a list of the right shape</source>
        <translation>&apos;{}&apos; ist keine Liste der richtigen Form</translation>
    </message>
    <message>
        <source>&apos;{}&apos; takes whole numbers from 0</source>
        <translation>&apos;{}&apos; nimmt ganze Zahlen ab 0</translation>
    </message>
    <message>
        <source>&apos;{}&apos; takes times in microseconds since 1970</source>
        <translation>&apos;{}&apos; nimmt Zeiten in Mikrosekunden seit 1970</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is no JSON object</source>
        <translation>&apos;{}&apos; ist kein JSON-Objekt</translation>
    </message>
    <message>
        <source>there is no bucket {}</source>
        <translation>es gibt keinen Bucket {}</translation>
    </message>
    <message>
        <source>there is no query &apos;{}&apos;</source>
        <translation>es gibt keine Anfrage &apos;{}&apos;</translation>
    </message>
    <message>
        <source>the set-up &apos;{}&apos; has no query &apos;{}&apos;; add it to its SQL file, or leave it out with &apos;only&apos;</source>
        <translation>der Aufbau &apos;{}&apos; hat keine Anfrage &apos;{}&apos;; ergänzen Sie sie in seiner SQL-Datei, oder lassen Sie sie mit &apos;only&apos; weg</translation>
    </message>
    <message>
        <source>the search ended when the stream at {} events a second went wrong</source>
        <translation>die Suche endete, als der Strom mit {} Ereignissen je Sekunde fehlschlug</translation>
    </message>
    <message>
        <source>{} at {} events a second: {}</source>
        <translation>{} bei {} Ereignissen je Sekunde: {}</translation>
    </message>
    <message>
        <source>Starting {}</source>
        <translation>{} wird gestartet</translation>
    </message>
    <message>
        <source>waiting for the job</source>
        <translation>Warten auf den Job</translation>
    </message>
    <message>
        <source>checking the table</source>
        <translation>Prüfen der Tabelle</translation>
    </message>
    <message>
        <source>sending</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>waiting for the backlog</source>
        <translation>Warten auf den Rückstand</translation>
    </message>
    <message>
        <source>no commit or answer for {}; events not committed: {}, queries not answered: {}</source>
        <translation>kein Commit und keine Antwort seit {}; Ereignisse ohne Commit: {}, unbeantwortete Anfragen: {}</translation>
    </message>
    <message>
        <source>it has committed the offsets {} to {} of partition {}, which were not all sent</source>
        <translation>es hat die Offsets {} bis {} der Partition {} bestätigt, die nicht alle gesendet wurden</translation>
    </message>
    <message>
        <source>the query {} failed: {}</source>
        <translation>die Anfrage {} ist fehlgeschlagen: {}</translation>
    </message>
    <message>
        <source>the sender or the broker fell behind by {} for {} at {} events a second; that time counts in the delays</source>
        <translation>der Sender oder der Broker fiel um {} zurück, für {} bei {} Ereignissen je Sekunde; diese Zeit zählt zum Verzug</translation>
    </message>
    <message>
        <source>{} reports times that are out of order; its clock may differ from this machine&apos;s</source>
        <translation>{} meldet Zeiten in falscher Reihenfolge; seine Uhr weicht vielleicht von der dieses Rechners ab</translation>
    </message>
    <message>
        <source>Kafka has not made the topics within {} s</source>
        <translation>Kafka hat die Topics nicht binnen {} s angelegt</translation>
    </message>
    <message>
        <source>a stream of fewer than {} batch windows shows only heavy backpressure</source>
        <translation>ein Strom von weniger als {} Stapelfenstern zeigt nur starken Rückstau</translation>
    </message>
    <message>
        <source>Writing the dimension tables</source>
        <translation>Dimensionstabellen werden geschrieben</translation>
    </message>
    <message>
        <source>{} answers no SQL</source>
        <translation>{} beantwortet kein SQL</translation>
    </message>
    <message>
        <source>run {} is damaged; restore the file, or delete that run</source>
        <translation>Lauf {} ist beschädigt; stellen Sie die Datei wieder her oder löschen Sie diesen Lauf</translation>
    </message>
    <message>
        <source>belongs to a history that is gone; restore that, or move this away too</source>
        <translation>gehört zu einem Verlauf, der fehlt; stellen Sie ihn wieder her oder verschieben Sie auch diese Datei</translation>
    </message>
    <message>
        <source>it holds no history</source>
        <translation>sie enthält keinen Verlauf</translation>
    </message>
    <message>
        <source>This report was not finished. Write it again.</source>
        <translation>Dieser Bericht wurde nicht fertig. Schreiben Sie ihn erneut.</translation>
    </message>
    <message>
        <source>the file is damaged ({}); move it away together with {}, and then restore it or start anew</source>
        <translation>die Datei ist beschädigt ({}); verschieben Sie sie zusammen mit {} und stellen Sie sie dann wieder her oder beginnen Sie neu</translation>
    </message>
    <message>
        <source>{} would take about {}, but the disk of {} has {} free</source>
        <translation>{} bräuchte etwa {}, aber auf dem Datenträger von {} sind nur {} frei</translation>
    </message>
    <message>
        <source>answer too large: Limno takes at most {} rows, {} values and {}; add a LIMIT, or aggregate</source>
        <translation>Antwort zu groß: Limno nimmt höchstens {} Zeilen, {} Werte und {}; ergänzen Sie ein LIMIT, oder aggregieren Sie</translation>
    </message>
    <message>
        <source>PostgreSQL has no parameter &apos;{}&apos;</source>
        <translation>PostgreSQL hat keinen Parameter &apos;{}&apos;</translation>
    </message>
    <message>
        <source>a monthly release is found by its checksum&apos;s file, so it needs an &apos;md5_url&apos;</source>
        <translation>eine monatliche Ausgabe wird über die Datei ihrer Prüfsumme gefunden und braucht daher eine &apos;md5_url&apos;</translation>
    </message>
    <message>
        <source>the server sent a web page, such as a bot check, in place of the file; download it in a browser, and import that</source>
        <translation>der Server hat statt der Datei eine Webseite gesendet, etwa eine Bot-Prüfung; laden Sie die Datei im Browser herunter und importieren Sie sie</translation>
    </message>
    <message>
        <source>&apos;{}&apos; at scale {}</source>
        <translation>&apos;{}&apos; auf Stufe {}</translation>
    </message>
    <message>
        <source>No answer was found wrong, but {} of {} are unchecked. A check takes another set-up or an expected result; where that is not enough, a warning says why.</source>
        <translation>Keine Antwort erwies sich als falsch, aber {} von {} sind ungeprüft. Eine Prüfung braucht einen weiteren Aufbau oder ein erwartetes Ergebnis; wo das nicht genügt, nennt eine Warnung den Grund.</translation>
    </message>
    <message>
        <source>These figures rest on empty answers: {} of {} queries found nothing, so they show mostly how soon an engine gives up.</source>
        <translation>Diese Zahlen beruhen auf leeren Antworten: {} von {} Anfragen fanden nichts, sie zeigen also vor allem, wie schnell eine Engine aufgibt.</translation>
    </message>
    <message>
        <source>Of the {} queries behind these figures, {} found nothing.</source>
        <translation>Von den {} Anfragen hinter diesen Zahlen fanden {} nichts.</translation>
    </message>
    <message>
        <source>(there is no such file)</source>
        <translation>(diese Datei gibt es nicht)</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is no name for a variable: use letters, digits and _</source>
        <translation>&apos;{}&apos; ist kein Name für eine Variable: Verwenden Sie Buchstaben, Ziffern und _</translation>
    </message>
    <message>
        <source>above 1, only whole scales can be generated: take {} or {} for {}</source>
        <translation>über 1 lassen sich nur ganze Stufen erzeugen: Nehmen Sie {} oder {} statt {}</translation>
    </message>
    <message>
        <source>NULL order differs between these engines: write NULLS FIRST or NULLS LAST after each ORDER BY key</source>
        <translation>diese Engines NULL verschieden einsortieren: Schreiben Sie NULLS FIRST oder NULLS LAST hinter jeden Schlüssel von ORDER BY</translation>
    </message>
    <message>
        <source>integer division gives 7 / 2 = 3 in some of these engines and 3.5 in others: write 1.0 * a / b, or floor(1.0 * a / b)</source>
        <translation>die Ganzzahldivision 7 / 2 in manchen dieser Engines 3 ergibt und in anderen 3.5: Schreiben Sie 1.0 * a / b oder floor(1.0 * a / b)</translation>
    </message>
    <message>
        <source>LIKE ignores case in only some of these engines: write lower(a) LIKE with a pattern in lower case</source>
        <translation>LIKE nur in manchen dieser Engines die Großschreibung übergeht: Schreiben Sie lower(a) LIKE mit einem Muster in Kleinbuchstaben</translation>
    </message>
    <message>
        <source>upper() and lower() change only A to Z in some of these engines: keep the changed text in a column of the table</source>
        <translation>upper() und lower() in manchen dieser Engines nur A bis Z ändern: Halten Sie den geänderten Text in einer Spalte der Tabelle</translation>
    </message>
    <message>
        <source>a cast to a whole number rounds in some of these engines and cuts off in others: call floor() or round() first</source>
        <translation>die Umwandlung in eine ganze Zahl in manchen dieser Engines rundet und in anderen abschneidet: Rufen Sie vorher floor() oder round() auf</translation>
    </message>
    <message>
        <source>one of these engines keeps dates as text: give it a query file of its own, with its date functions</source>
        <translation>eine dieser Engines Datumswerte als Text hält: Geben Sie ihr eine eigene Anfragedatei mit ihren Datumsfunktionen</translation>
    </message>
    <message>
        <source>decimals are floating-point numbers in some of these engines: write constants out, and round() before comparing</source>
        <translation>Dezimalzahlen in manchen dieser Engines Gleitkommazahlen sind: Schreiben Sie Konstanten aus, und runden Sie vor dem Vergleich mit round()</translation>
    </message>
    <message>
        <source>concat() skips a NULL in only some of these engines: put coalesce() around its arguments</source>
        <translation>concat() nur in manchen dieser Engines NULL überspringt: Setzen Sie coalesce() um die Argumente</translation>
    </message>
    <message>
        <source>greatest() and least() skip a NULL in only some of these engines: put coalesce() around their arguments</source>
        <translation>greatest() und least() nur in manchen dieser Engines NULL überspringen: Setzen Sie coalesce() um die Argumente</translation>
    </message>
    <message>
        <source>log() has another base in some of these engines: write ln() or log10()</source>
        <translation>log() in manchen dieser Engines eine andere Basis hat: Schreiben Sie ln() oder log10()</translation>
    </message>
    <message>
        <source>these engines number the days of the week differently: give one of them a query file of its own</source>
        <translation>diese Engines die Wochentage verschieden zählen: Geben Sie einer von ihnen eine eigene Anfragedatei</translation>
    </message>
    <message>
        <source>texts sort by their bytes in only some of these engines: name a collation in a query file for the other</source>
        <translation>Texte nur in manchen dieser Engines nach ihren Bytes sortiert werden: Nennen Sie in einer Anfragedatei für die andere eine Sortierfolge</translation>
    </message>
    <message>
        <source>a division by zero gives NULL in only some of these engines: write a / nullif(b, 0)</source>
        <translation>eine Division durch null nur in manchen dieser Engines NULL ergibt: Schreiben Sie a / nullif(b, 0)</translation>
    </message>
    <message>
        <source>the query depends on chance or on the clock: write a fixed value in its place</source>
        <translation>die Anfrage vom Zufall oder von der Uhr abhängt: Schreiben Sie stattdessen einen festen Wert</translation>
    </message>
    <message>
        <source>each engine has its own way to approximate: use the exact function</source>
        <translation>jede Engine auf ihre Weise nähert: Verwenden Sie die exakte Funktion</translation>
    </message>
    <message>
        <source>an aggregate takes its rows in any order: give it an ORDER BY, or use min() or max()</source>
        <translation>ein Aggregat seine Zeilen in beliebiger Folge nimmt: Geben Sie ihm ein ORDER BY, oder verwenden Sie min() oder max()</translation>
    </message>
    <message>
        <source>rows that are tied may be taken in any order: add keys until no two rows are tied</source>
        <translation>gleichrangige Zeilen in beliebiger Folge genommen werden dürfen: Ergänzen Sie Schlüssel, bis keine zwei Zeilen gleichrangig sind</translation>
    </message>
    <message>
        <source>a floating-point sum of so many rows can be off by that much: declare its column as a decimal</source>
        <translation>eine Gleitkommasumme so vieler Zeilen um so viel abweichen kann: Deklarieren Sie ihre Spalte als decimal</translation>
    </message>
    <message>
        <source>round() takes an exact half either way in floating point: write round(x + 1e-9, …), or leave it out</source>
        <translation>round() eine genaue Hälfte in Gleitkomma mal auf- und mal abrundet: Schreiben Sie round(x + 1e-9, …), oder lassen Sie es weg</translation>
    </message>
    <message>
        <source>was changed by another program meanwhile, so nothing is saved; copy your text, and open the queries again</source>
        <translation>wurde inzwischen von einem anderen Programm geändert, daher wird nichts gespeichert; kopieren Sie Ihren Text, und öffnen Sie die Anfragen erneut</translation>
    </message>
    <message>
        <source>its OFFSET is no plain number up to {}</source>
        <translation>ihr OFFSET ist keine einfache Zahl bis {}</translation>
    </message>
    <message>
        <source>an ORDER BY key is not selected, and can&apos;t be added</source>
        <translation>ein Schlüssel von ORDER BY wird nicht ausgewählt und lässt sich nicht ergänzen</translation>
    </message>
    <message>
        <source>the engine answers differently when it is asked for more rows</source>
        <translation>die Engine antwortet anders, wenn sie nach mehr Zeilen gefragt wird</translation>
    </message>
    <message>
        <source>{} generated rows</source>
        <translation>Eine erzeugte Tabelle mit {} Zeilen</translation>
    </message>
    <message>
        <source>the run ended before they could be looked for</source>
        <translation>der Lauf endete, bevor nach ihnen gesucht werden konnte</translation>
    </message>
    <message>
        <source>more than {} rows are tied at its LIMIT: add ORDER BY keys until none are</source>
        <translation>mehr als {} Zeilen sind an ihrem LIMIT gleichrangig: Ergänzen Sie Schlüssel in ORDER BY, bis es keine mehr sind</translation>
    </message>
    <message>
        <source>ties could explain the difference, but can&apos;t be proved: {}</source>
        <translation>gleichrangige Zeilen könnten den Unterschied erklären, lassen sich aber nicht nachweisen: {}</translation>
    </message>
    <message>
        <source>rows may be tied at the LIMIT of a subquery: add ORDER BY keys there until none are</source>
        <translation>am LIMIT einer Unteranfrage Zeilen gleichrangig sein können: Ergänzen Sie dort Schlüssel in ORDER BY, bis es keine mehr sind</translation>
    </message>
    <message>
        <source>rows are tied at the LIMIT of a subquery, so each engine may take others: add ORDER BY keys there until none are tied</source>
        <translation>am LIMIT einer Unteranfrage sind Zeilen gleichrangig, jede Engine darf also andere nehmen: Ergänzen Sie dort Schlüssel in ORDER BY, bis es keine mehr sind</translation>
    </message>
    <message>
        <source>checking the answers</source>
        <translation>Antworten werden geprüft</translation>
    </message>
    <message>
        <source>asked for more rows, {} fails: {}</source>
        <translation>nach mehr Zeilen gefragt, scheitert {}: {}</translation>
    </message>
    <message>
        <source>the answers to {} differ, and can&apos;t be checked: {}</source>
        <translation>die Antworten auf {} unterscheiden sich und lassen sich nicht prüfen: {}</translation>
    </message>
    <message>
        <source>{}. That may be lawful, as {}</source>
        <translation>{}. Das kann zulässig sein, da {}</translation>
    </message>
    <message>
        <source>{}. Perhaps {}</source>
        <translation>{}. Vielleicht liegt es daran, dass {}</translation>
    </message>
    <message>
        <source>Kafka&apos;s log of a stream</source>
        <translation>Kafkas Protokoll eines Stroms</translation>
    </message>
    <message>
        <source>a key has more than {} dotted parts</source>
        <translation>ein Schlüssel hat mehr als {} durch Punkte getrennte Teile</translation>
    </message>
    <message>
        <source>is there already, and is no unchanged output of this kind from Limno; choose another place, or replace it with --force</source>
        <translation>gibt es schon, und es ist keine unveränderte Ausgabe dieser Art von Limno; wählen Sie einen anderen Ort, oder ersetzen Sie es mit --force</translation>
    </message>
    <message>
        <source>belongs to the workspace {}, so it can&apos;t be an output</source>
        <translation>gehört zum Arbeitsbereich {} und kann daher keine Ausgabe sein</translation>
    </message>
    <message>
        <source>would become a part of the source of the dataset &apos;{}&apos;; choose another place, or insist with --force</source>
        <translation>würde Teil der Quelle des Datensatzes &apos;{}&apos;; wählen Sie einen anderen Ort, oder bestehen Sie mit --force darauf</translation>
    </message>
    <message>
        <source>each engine may define {} in its own way: give this one a query file of its own, or add an expected result</source>
        <translation>jede Engine {} auf ihre Weise festlegen darf: Geben Sie dieser eine eigene Anfragedatei, oder ergänzen Sie ein erwartetes Ergebnis</translation>
    </message>
    <message>
        <source>Writes and changes</source>
        <translation>Schreiben und Ändern</translation>
    </message>
    <message>
        <source>File or folder</source>
        <translation>Datei oder Ordner</translation>
    </message>
    <message>
        <source>Generated rows</source>
        <translation>Erzeugte Zeilen</translation>
    </message>
    <message>
        <source>Your own table, as CSV, JSON or Parquet</source>
        <translation>Ihre eigene Tabelle, als CSV, JSON oder Parquet</translation>
    </message>
    <message>
        <source>Several sizes, as in 100000, 1000000, are measured one after another</source>
        <translation>Mehrere Größen, etwa 100000, 1000000, werden nacheinander gemessen</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Its column, or several</source>
        <translation>Seine Spalte, oder mehrere</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Updates (%)</source>
        <translation>Änderungen (%)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Deletes (%)</source>
        <translation>Löschen (%)</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Keys per round (%)</source>
        <translation>Schlüssel je Runde (%)</translation>
    </message>
    <message>
        <source>Of those, new (%)</source>
        <translation>Davon neu (%)</translation>
    </message>
    <message>
        <source>Deleted (%)</source>
        <translation>Gelöscht (%)</translation>
    </message>
    <message>
        <source>Hot (%)</source>
        <translation>Heiß (%)</translation>
    </message>
    <message>
        <source>These keys change many times in every round</source>
        <translation>Diese Schlüssel ändern sich in jeder Runde viele Male</translation>
    </message>
    <message>
        <source>Changes per hot key</source>
        <translation>Änderungen je heißem</translation>
    </message>
    <message>
        <source>Look-ups per round</source>
        <translation>Abrufe je Runde</translation>
    </message>
    <message>
        <source>Columns of the wide table</source>
        <translation>Spalten, wenn breit</translation>
    </message>
    <message>
        <source>The few columns</source>
        <translation>Die wenigen Spalten</translation>
    </message>
    <message>
        <source>The last two</source>
        <translation>Die letzten zwei</translation>
    </message>
    <message>
        <source>Keyword search</source>
        <translation>Stichwortsuche</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Every (s)</source>
        <translation>Alle (s)</translation>
    </message>
    <message>
        <source>Each query is sent at this interval; 0 sends none</source>
        <translation>Jede Anfrage wird in diesem Abstand gesendet; 0 sendet keine</translation>
    </message>
    <message>
        <source>Or every (events)</source>
        <translation>Oder alle (Ereignisse)</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>Nach Zeit</translation>
    </message>
    <message>
        <source>Over the last (min)</source>
        <translation>Über die letzten (min)</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>Nur</translation>
    </message>
    <message>
        <source>All; or such as q1, q4</source>
        <translation>Alle; oder etwa q1, q4</translation>
    </message>
    <message>
        <source>Several rates, as in 1000, 2500, are measured one after another</source>
        <translation>Mehrere Raten, etwa 1000, 2500, werden nacheinander gemessen</translation>
    </message>
    <message>
        <source>Duration (s)</source>
        <translation>Dauer (s)</translation>
    </message>
    <message>
        <source>Warm-up (s)</source>
        <translation>Aufwärmen (s)</translation>
    </message>
    <message>
        <source>Batch window (s)</source>
        <translation>Stapelfenster (s)</translation>
    </message>
    <message>
        <source>Longest delay (s)</source>
        <translation>Längster Verzug (s)</translation>
    </message>
    <message>
        <source>A median delay above this counts as backpressure, as does one that keeps growing</source>
        <translation>Ein Median des Verzugs darüber gilt als Rückstau, ebenso einer, der stetig wächst</translation>
    </message>
    <message>
        <source>To within (%)</source>
        <translation>Genauigkeit (%)</translation>
    </message>
    <message>
        <source>Each row&apos;s times to</source>
        <translation>Zeiten je Zeile nach</translation>
    </message>
    <message>
        <source>Nowhere; or a folder for CSV files</source>
        <translation>Nirgends; oder ein Ordner für CSV-Dateien</translation>
    </message>
    <message>
        <source>Cancellations (%)</source>
        <translation>Stornierungen (%)</translation>
    </message>
    <message>
        <source>Of those, removals (%)</source>
        <translation>Davon Entfernungen (%)</translation>
    </message>
    <message>
        <source>Items an order</source>
        <translation>Posten je Bestellung</translation>
    </message>
    <message>
        <source>Brokers</source>
        <translation>Broker</translation>
    </message>
    <message>
        <source>A private one; or host:port</source>
        <translation>Ein privater; oder Host:Port</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partitionen</translation>
    </message>
    <message>
        <source>One a core</source>
        <translation>Eine je Kern</translation>
    </message>
    <message>
        <source>Replication</source>
        <translation>Replikation</translation>
    </message>
    <message>
        <source>Real-time ingestion</source>
        <translation>Aufnahme in Echtzeit</translation>
    </message>
    <message>
        <source>Plan name</source>
        <translation>Name des Plans</translation>
    </message>
    <message>
        <source>Warm-ups</source>
        <translation>Aufwärmrunden</translation>
    </message>
    <message>
        <source>Repetitions</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>The pinned one</source>
        <translation>Die festgelegte</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>A private server; or host=… user=… password=${{VARIABLE}}</source>
        <translation>Ein privater Server; oder host=… user=… password=${{VARIABLE}}</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>Arbeitsordner</translation>
    </message>
    <message>
        <source>SQL file</source>
        <translation>SQL-Datei</translation>
    </message>
    <message>
        <source>name = value, one a line</source>
        <translation>Name = Wert, einer je Zeile</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>PASSWORD = ${{VARIABLE}}, one a line</source>
        <translation>PASSWORT = ${{VARIABLE}}, eine je Zeile</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Writes and scans</source>
        <translation>Schreiben und Scans</translation>
    </message>
    <message>
        <source>Look-ups and compaction</source>
        <translation>Abrufe und Verdichtung</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Größen</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>All of the data</source>
        <translation>Alle Daten</translation>
    </message>
    <message>
        <source>How many records to take at each step, as in 2000, 4000, 8000</source>
        <translation>Wie viele Einträge jede Stufe nimmt, etwa 2000, 4000, 8000</translation>
    </message>
    <message>
        <source>As suits the data</source>
        <translation>Passend zu den Daten</translation>
    </message>
    <message>
        <source>Keep this radius even where it is slow</source>
        <translation>Auch wenn aufwendig</translation>
    </message>
    <message>
        <source>Answers per query</source>
        <translation>Antworten je Anfrage</translation>
    </message>
    <message>
        <source>Answers have every keyword</source>
        <translation>Mit allen Stichwörtern</translation>
    </message>
    <message>
        <source>Measures throughput and latency with each number of clients, as in 1, 4, 16</source>
        <translation>Misst Durchsatz und Latenz mit jeder Zahl von Clients, etwa 1, 4, 16</translation>
    </message>
    <message>
        <source>Latency of {} with concurrent clients</source>
        <translation>Latenz von {} bei gleichzeitigen Clients</translation>
    </message>
    <message>
        <source>Concurrency</source>
        <translation>Gleichzeitigkeit</translation>
    </message>
    <message>
        <source>Each point is the geometric mean over the task&apos;s query groups.</source>
        <translation>Jeder Punkt ist das geometrische Mittel über die Anfragegruppen der Aufgabe.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Scale factors</source>
        <translation>Skalierungsfaktoren</translation>
    </message>
    <message>
        <source>1, about a gigabyte</source>
        <translation>1, etwa ein Gigabyte</translation>
    </message>
    <message>
        <source>Several, as in 0.1, 1, are measured one after another</source>
        <translation>Mehrere, wie in 0.1, 1, werden nacheinander gemessen</translation>
    </message>
    <message>
        <source>By what share of their size two floating-point numbers may differ</source>
        <translation>Um welchen Anteil ihrer Größe zwei Gleitkommazahlen abweichen dürfen</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Only these</source>
        <translation>Nur diese</translation>
    </message>
    <message>
        <source>All; or names, as in q3, q7</source>
        <translation>Alle; oder Namen, wie in q3, q7</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Delay and backlog</source>
        <translation>Verzug und Rückstand</translation>
    </message>
    <message>
        <source>Queue and processing</source>
        <translation>Warten und Verarbeitung</translation>
    </message>
    <message>
        <source>Rows and slowest delays</source>
        <translation>Zeilen und längster Verzug</translation>
    </message>
    <message>
        <source>the file ends in the middle of a {} character</source>
        <translation>die Datei endet mitten in einem {}-Zeichen</translation>
    </message>
    <message>
        <source>The default</source>
        <translation>Die Vorgabe</translation>
    </message>
    <message>
        <source>Write each setting as name = value.</source>
        <translation>Jede Einstellung als Name = Wert schreiben.</translation>
    </message>
    <message>
        <source>use numbers with a point, as in 0.1, 1.</source>
        <translation>Verwenden Sie Zahlen mit Punkt, wie in 0.1, 1.</translation>
    </message>
    <message>
        <source>use a number, such as 0.5.</source>
        <translation>geben Sie eine Zahl wie 0.5 an.</translation>
    </message>
    <message>
        <source>use whole numbers from 1 to {}, with no marks inside a number.</source>
        <translation>Verwenden Sie ganze Zahlen von 1 bis {}, ohne Trennzeichen in der Zahl.</translation>
    </message>
    <message>
        <source>Until settled</source>
        <translation>Bis es feststeht</translation>
    </message>
    <message>
        <source>Time budget (s)</source>
        <translation>Zeitbudget (s)</translation>
    </message>
    <message>
        <source>the run has no set-up &apos;{}&apos;</source>
        <translation>der Lauf hat keinen Aufbau &apos;{}&apos;</translation>
    </message>
    <message>
        <source>a set-up can&apos;t be compared with itself</source>
        <translation>ein Aufbau lässt sich nicht mit sich selbst vergleichen</translation>
    </message>
    <message>
        <source>too noisy to tell</source>
        <translation>zu verrauscht</translation>
    </message>
    <message>
        <source>too few trials</source>
        <translation>zu wenige Versuche</translation>
    </message>
    <message>
        <source>answer changed</source>
        <translation>Antwort geändert</translation>
    </message>
    <message>
        <source>other queries</source>
        <translation>andere Anfragen</translation>
    </message>
    <message>
        <source>Times not judged, as that takes three trials in the new run: {}.</source>
        <translation>Nicht beurteilte Zeiten, da dazu im neuen Lauf drei Versuche nötig sind: {}.</translation>
    </message>
    <message>
        <source>Answers that have changed on the same data: {}.</source>
        <translation>Antworten, die sich bei gleichen Daten geändert haben: {}.</translation>
    </message>
    <message>
        <source>Figures not compared, as their queries have changed: {}.</source>
        <translation>Nicht verglichene Werte, da sich ihre Anfragen geändert haben: {}.</translation>
    </message>
    <message>
        <source>Figures too noisy to rule out a regression: {}. More repetitions would narrow them.</source>
        <translation>Werte, die zu verrauscht sind, um eine Verschlechterung auszuschließen: {}. Mehr Wiederholungen würden sie eingrenzen.</translation>
    </message>
    <message>
        <source>A fixed control workload took up to {}% longer in the new run, so that much is put down to the machine.</source>
        <translation>Eine feste Kontrollaufgabe dauerte im neuen Lauf bis zu {} % länger; so viel wird dem Rechner zugeschrieben.</translation>
    </message>
    <message>
        <source>not ranked: {}; compared on {} of {}</source>
        <translation>ohne Platz: {}; verglichen bei {} von {}</translation>
    </message>
    <message>
        <source>{} is not ranked ({}). On {} of the {} queries, it takes {} as long as {}.</source>
        <translation>{} hat keinen Platz ({}). Bei {} der {} Anfragen braucht es {} so lange wie {}.</translation>
    </message>
    <message>
        <source>{} took {} as long, but a ranking takes three trials.</source>
        <translation>{} brauchte {} so lange, doch für eine Rangfolge sind drei Versuche nötig.</translation>
    </message>
    <message>
        <source>{} is equal to it within {}%.</source>
        <translation>{} ist bis auf {} % gleich schnell.</translation>
    </message>
    <message>
        <source>{} is too noisy to tell from it, at {}. About {} turns would settle that.</source>
        <translation>{} ist bei {} zu verrauscht für ein Urteil. Etwa {} Durchgänge würden das klären.</translation>
    </message>
    <message>
        <source>{} takes {} as long{}.</source>
        <translation>{} braucht {} so lange{}.</translation>
    </message>
    <message>
        <source>{} is clearly fastest on {}.</source>
        <translation>{} ist klar am schnellsten bei {}.</translation>
    </message>
    <message>
        <source>The ranking was settled after {} turns.</source>
        <translation>Die Rangfolge stand nach {} Durchgängen fest.</translation>
    </message>
    <message>
        <source>Turns at scale {}</source>
        <translation>Durchgänge bei Größe {}</translation>
    </message>
    <message>
        <source>Seconds of the control workload at scale {}</source>
        <translation>Sekunden der Kontrollaufgabe bei Größe {}</translation>
    </message>
    <message>
        <source>Cores busy with other programs at scale {}</source>
        <translation>Von anderen Programmen belegte Kerne bei Größe {}</translation>
    </message>
    <message>
        <source>The machine was busy: other programs took {} of its cores on average.</source>
        <translation>Der Rechner war beschäftigt: Andere Programme belegten im Mittel {} seiner Kerne.</translation>
    </message>
    <message>
        <source>{}: from {} to {}, but a ranking takes three trials.</source>
        <translation>{}: von {} bis {}, doch für eine Rangfolge sind drei Versuche nötig.</translation>
    </message>
    <message>
        <source>the weight of &apos;{}&apos; must be a number above 0</source>
        <translation>das Gewicht von &apos;{}&apos; muss eine Zahl über 0 sein</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>query = weight, one a line</source>
        <translation>Anfrage = Gewicht, eine je Zeile</translation>
    </message>
    <message>
        <source>&apos;weights&apos; names &apos;{}&apos;, which is no query</source>
        <translation>&apos;weights&apos; nennt &apos;{}&apos;, doch diese Anfrage gibt es nicht</translation>
    </message>
    <message>
        <source>the worker gives {} for &apos;seconds&apos;, but its reply took {}</source>
        <translation>der Worker nennt {} für &apos;seconds&apos;, aber seine Antwort brauchte {}</translation>
    </message>
    <message>
        <source>a temporary file for the answer can&apos;t be used: {}</source>
        <translation>eine temporäre Datei für die Antwort ist nicht nutzbar: {}</translation>
    </message>
    <message>
        <source>the set-up &apos;{}&apos; is to have {} of memory, but there are only {}</source>
        <translation>der Aufbau &apos;{}&apos; soll {} Speicher haben, aber es gibt nur {}</translation>
    </message>
    <message>
        <source>{} took more memory than its budget of {}</source>
        <translation>{} brauchte mehr Speicher als sein Budget von {}</translation>
    </message>
    <message>
        <source>&apos;memory&apos; takes a number with a point and a unit, as in &quot;8 GB&quot; or &quot;1.5 GiB&quot;</source>
        <translation>&apos;memory&apos; nimmt eine Zahl mit Punkt und Einheit, etwa &quot;8 GB&quot; oder &quot;1.5 GiB&quot;</translation>
    </message>
    <message>
        <source>&apos;memory&apos; must lie between 64 MB and 1,000 TB</source>
        <translation>&apos;memory&apos; muss zwischen 64 MB und 1.000 TB liegen</translation>
    </message>
    <message>
        <source>one ran cold, and the other warm</source>
        <translation>einer lief kalt und der andere warm</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>Budget of {}</source>
        <translation>Budget von {}</translation>
    </message>
    <message>
        <source>{} lost its tables: {}</source>
        <translation>{} hat seine Tabellen verloren: {}</translation>
    </message>
    <message>
        <source>it can&apos;t run cold, as there are no tables in {}</source>
        <translation>es kann nicht kalt laufen, da in {} keine Tabellen liegen</translation>
    </message>
    <message>
        <source>it can&apos;t run cold, as {} of its {} stay in the system&apos;s cache; is {} on a RAM disk, in use, or another user&apos;s?</source>
        <translation>es kann nicht kalt laufen, da {} seiner {} im Cache des Systems bleiben; liegt {} auf einer RAM-Disk, wird es benutzt, oder gehört es jemand anderem?</translation>
    </message>
    <message>
        <source>Cold: before each query, the engine starts anew and its tables leave the system&apos;s cache</source>
        <translation>Kalt: Vor jeder Anfrage startet die Engine neu, und ihre Tabellen verlassen den Cache des Systems</translation>
    </message>
    <message>
        <source>it can&apos;t run cold, as Limno can&apos;t restart it on tables that lie on this machine&apos;s disk</source>
        <translation>es kann nicht kalt laufen, da Limno es nicht auf Tabellen neu starten kann, die auf der Platte dieses Rechners liegen</translation>
    </message>
    <message>
        <source>These are cold times: before each query the engine started anew, and its tables had left the system&apos;s cache.</source>
        <translation>Dies sind kalte Zeiten: Vor jeder Anfrage startete die Engine neu, und ihre Tabellen hatten den Cache des Systems verlassen.</translation>
    </message>
    <message>
        <source>With fewer than three trials, these figures have no interval and don&apos;t rank the set-ups.</source>
        <translation>Mit weniger als drei Versuchen haben diese Werte kein Intervall und ergeben keine Rangfolge der Aufbauten.</translation>
    </message>
    <message>
        <source>Half of all</source>
        <translation>Die Hälfte</translation>
    </message>
    <message>
        <source>For each set-up, as in 8 GB</source>
        <translation>Für jeden Aufbau, etwa 8 GB</translation>
    </message>
    <message>
        <source>A ratio is the geometric mean, over the queries, of a set-up&apos;s time against that of the fastest. Two set-ups tie unless Limno is 95% sure that one is more than 5% slower. A time over a socket includes the round trip.</source>
        <translation>Ein Verhältnis ist das geometrische Mittel, über die Anfragen, der Zeit eines Aufbaus gegen die des schnellsten. Zwei Aufbauten teilen sich einen Platz, solange nicht zu 95 % sicher ist, dass einer mehr als 5 % langsamer ist. Eine Zeit über einen Socket enthält den Hin- und Rückweg.</translation>
    </message>
    <message>
        <source>it takes no statements beside a query</source>
        <translation>nimmt neben einer Abfrage keine Anweisungen an</translation>
    </message>
    <message>
        <source>it can&apos;t load Parquet files, such as those of &apos;{}&apos;. {}</source>
        <translation>kann keine Parquet-Dateien laden, etwa die von &apos;{}&apos;. {}</translation>
    </message>
    <message>
        <source>Limno converts Parquet files with DuckDB; run &apos;{}&apos;</source>
        <translation>Limno wandelt Parquet-Dateien mit DuckDB um; führen Sie &apos;{}&apos; aus</translation>
    </message>
    <message>
        <source>SQLite can&apos;t take this setting back</source>
        <translation>SQLite kann diese Einstellung nicht zurücknehmen</translation>
    </message>
    <message>
        <source>&apos;separator&apos; must be one ASCII character, such as &quot;;&quot; or &quot;\t&quot;</source>
        <translation>&apos;separator&apos; muss ein einzelnes ASCII-Zeichen sein, etwa &quot;;&quot; oder &quot;\t&quot;</translation>
    </message>
    <message>
        <source>this suite has only one table</source>
        <translation>diese Suite hat nur eine Tabelle</translation>
    </message>
    <message>
        <source>Limno works only with version {} of {}</source>
        <translation>Limno arbeitet nur mit Version {} von {}</translation>
    </message>
    <message>
        <source>unknown dialect &apos;{}&apos;</source>
        <translation>unbekannter Dialekt &apos;{}&apos;</translation>
    </message>
    <message>
        <source>&apos;dialect&apos; needs the translator sqlglot; run &apos;{}&apos;</source>
        <translation>&apos;dialect&apos; braucht den Übersetzer sqlglot; führen Sie &apos;{}&apos; aus</translation>
    </message>
    <message>
        <source>it refuses &apos;{}&apos;: {}</source>
        <translation>lehnt &apos;{}&apos; ab: {}</translation>
    </message>
    <message>
        <source>{} runs without &apos;{}&apos;, which it refuses: {}</source>
        <translation>{} läuft ohne &apos;{}&apos;, das abgelehnt wurde: {}</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>Dialekt</translation>
    </message>
    <message>
        <source>As written; or postgres, mysql…</source>
        <translation>Wie geschrieben; oder postgres, mysql…</translation>
    </message>
    <message>
        <source>The dialect of your queries, from which they are translated for the other engines</source>
        <translation>Der Dialekt Ihrer Abfragen, aus dem sie für die anderen Engines übersetzt werden</translation>
    </message>
    <message>
        <source>the schema has tables for which there is no file: {}</source>
        <translation>das Schema hat Tabellen, für die es keine Datei gibt: {}</translation>
    </message>
    <message>
        <source>there is a query &apos;{}&apos; at {} already</source>
        <translation>eine Abfrage &apos;{}&apos; gibt es schon bei {}</translation>
    </message>
    <message>
        <source>{} is not used, as the name of an expected result must end in {}</source>
        <translation>{} wird nicht verwendet, denn der Name eines erwarteten Ergebnisses muss auf {} enden</translation>
    </message>
    <message>
        <source>holds no .sql file with a query</source>
        <translation>enthält keine .sql-Datei mit einer Abfrage</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is the column {} and also the column {}; write one of those</source>
        <translation>&apos;{}&apos; ist die Spalte {} und auch die Spalte {}; schreiben Sie einen dieser Namen</translation>
    </message>
    <message>
        <source>{}.{} is text, because {}</source>
        <translation>{}.{} ist Text, denn {}</translation>
    </message>
    <message>
        <source>{}. For {}, set the plan&apos;s &apos;dialect&apos;, or write the query&apos;s own file</source>
        <translation>{}. Setzen Sie für {} &apos;dialect&apos; im Plan, oder schreiben Sie eine eigene Datei für die Abfrage</translation>
    </message>
    <message>
        <source>the queries are not translated for {}, whose dialect is unknown</source>
        <translation>die Abfragen werden für {} nicht übersetzt, da der Dialekt unbekannt ist</translation>
    </message>
    <message>
        <source>{} goes to {} as it is, as it can&apos;t be translated: {}</source>
        <translation>{} geht unverändert an {}, da sich die Abfrage nicht übersetzen lässt: {}</translation>
    </message>
    <message>
        <source>the plan names no files of tables</source>
        <translation>der Plan nennt keine Tabellendateien</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>Übersetzungen</translation>
    </message>
    <message>
        <source>sqlglot has translated these queries from the plan&apos;s dialect. To correct one, save your own text as NAME.ENGINE.sql.</source>
        <translation>sqlglot hat diese Abfragen aus dem Dialekt des Plans übersetzt. Um eine zu korrigieren, speichern Sie Ihren eigenen Text als NAME.ENGINE.sql.</translation>
    </message>
    <message>
        <source>{}: the first row looks like data, so it counts as a row if the answer has one more; give the file a header of names</source>
        <translation>{}: die erste Zeile sieht nach Daten aus und zählt daher als Zeile, wenn die Antwort eine mehr hat; geben Sie der Datei eine Kopfzeile mit Namen</translation>
    </message>
    <message>
        <source>&apos;{}&apos; may have a decimal mark or a thousands mark; save the file with commas between its fields, and numbers as in 1234.5</source>
        <translation>&apos;{}&apos; kann ein Dezimal- oder ein Tausenderzeichen haben; speichern Sie die Datei mit Kommas zwischen den Feldern und Zahlen wie 1234.5</translation>
    </message>
    <message>
        <source>{} can be read as two different days, and either counts as right; write dates as in 2026-01-31</source>
        <translation>{} lässt sich als zwei verschiedene Tage lesen, und beide gelten als richtig; schreiben Sie Daten wie 2026-01-31</translation>
    </message>
    <message>
        <source>this row looks like totals or a note, but counts as a part of the answer</source>
        <translation>diese Zeile sieht nach Summen oder einer Anmerkung aus, zählt aber zur Antwort</translation>
    </message>
    <message>
        <source>skipped the note below the table</source>
        <translation>die Anmerkung unter der Tabelle wurde übersprungen</translation>
    </message>
    <message>
        <source>this row has {} fields, but the header has {}</source>
        <translation>diese Zeile hat {} Felder, die Kopfzeile aber {}</translation>
    </message>
    <message>
        <source>unknown type &apos;{}&apos;; known are {}(P,S) with up to 38 digits, and their usual other names</source>
        <translation>unbekannter Typ &apos;{}&apos;; bekannt sind {}(P,S) mit bis zu 38 Stellen, und deren übliche andere Namen</translation>
    </message>
    <message>
        <source>&apos;skip_last&apos; is {}, but Limno finds only {} rows at the file&apos;s end</source>
        <translation>&apos;skip_last&apos; ist {}, aber Limno findet am Ende der Datei nur {} Zeilen</translation>
    </message>
    <message>
        <source>the row with &apos;{}&apos; may hold totals or data; under [[table]], set skip_last = {} to leave it out, or skip_last = {} to keep it</source>
        <translation>die Zeile mit &apos;{}&apos; kann Summen oder Daten enthalten; setzen Sie unter [[table]] skip_last = {}, um sie wegzulassen, oder skip_last = {}, um sie zu behalten</translation>
    </message>
    <message>
        <source>skipped the totals or notes below the table, from &apos;{}&apos; on (skip_last = 0 keeps them)</source>
        <translation>Summen oder Anmerkungen unter der Tabelle wurden ab &apos;{}&apos; übersprungen (skip_last = 0 behält sie)</translation>
    </message>
    <message>
        <source>&apos;{}&apos; may be a title, or the name of the only column; under [[table]], set skip_first = {} for a title, or separator = &quot;\n&quot; for one column</source>
        <translation>&apos;{}&apos; kann ein Titel oder der Name der einzigen Spalte sein; setzen Sie unter [[table]] skip_first = {} für einen Titel oder separator = &quot;\n&quot; für eine Spalte</translation>
    </message>
    <message>
        <source>a backslash here may start an escape, as in a database&apos;s dump, or stand for itself; under [[table]], set escape = &quot;all&quot; or &quot;none&quot;</source>
        <translation>ein Backslash kann hier wie in einem Datenbank-Dump ein Escape einleiten oder für sich selbst stehen; setzen Sie unter [[table]] escape = &quot;all&quot; oder &quot;none&quot;</translation>
    </message>
    <message>
        <source>backslashes are read as escapes, as a database&apos;s dump has them</source>
        <translation>Backslashes werden wie in einem Datenbank-Dump als Escapes gelesen</translation>
    </message>
    <message>
        <source>skipped the title above the table</source>
        <translation>der Titel über der Tabelle wurde übersprungen</translation>
    </message>
    <message>
        <source>&apos;{}&apos; may be a title, or a header with gaps; under [[table]], set skip_first = {} for a title, or skip_first = 0</source>
        <translation>&apos;{}&apos; kann ein Titel oder eine Kopfzeile mit Lücken sein; setzen Sie unter [[table]] skip_first = {} für einen Titel oder skip_first = 0</translation>
    </message>
    <message>
        <source>skipped the row of units, types or dashes below the header (skip_first = 0 keeps it)</source>
        <translation>die Zeile mit Einheiten, Typen oder Strichen unter der Kopfzeile wurde übersprungen (skip_first = 0 behält sie)</translation>
    </message>
    <message>
        <source>is no Excel workbook, or one with a password; save it as .xlsx without one</source>
        <translation>ist keine Excel-Arbeitsmappe oder hat ein Passwort; speichern Sie sie ohne Passwort als .xlsx</translation>
    </message>
    <message>
        <source>is damaged: its sheet &apos;{}&apos; is missing</source>
        <translation>ist beschädigt: das Blatt &apos;{}&apos; fehlt</translation>
    </message>
    <message>
        <source>has a sheet of more than {} unpacked; save it as CSV</source>
        <translation>hat ein Blatt von entpackt mehr als {}; speichern Sie es als CSV</translation>
    </message>
    <message>
        <source>is damaged</source>
        <translation>ist beschädigt</translation>
    </message>
    <message>
        <source>the formula in {} has no saved value; open the workbook in a spreadsheet and save it</source>
        <translation>die Formel in {} hat keinen gespeicherten Wert; öffnen Sie die Arbeitsmappe in einer Tabellenkalkulation und speichern Sie sie</translation>
    </message>
    <message>
        <source>has several sheets, so name one as &apos;sheet&apos; under [[table]]</source>
        <translation>hat mehrere Blätter; nennen Sie eines als &apos;sheet&apos; unter [[table]]</translation>
    </message>
    <message>
        <source>has no sheet &apos;{}&apos;</source>
        <translation>hat kein Blatt &apos;{}&apos;</translation>
    </message>
    <message>
        <source>is no CSV, JSON, Parquet or Excel file; if it is Hive&apos;s text, set separator = &quot;\u0001&quot; under [[table]]</source>
        <translation>ist keine CSV-, JSON-, Parquet- oder Excel-Datei; falls es Text von Hive ist, setzen Sie separator = &quot;\u0001&quot; unter [[table]]</translation>
    </message>
    <message>
        <source>this row has {} fields, but the table has {} columns; if the file is right, see &apos;separator&apos;, &apos;escape&apos; and &apos;skip_last&apos; under [[table]]</source>
        <translation>diese Zeile hat {} Felder, die Tabelle aber {} Spalten; falls die Datei stimmt, siehe &apos;separator&apos;, &apos;escape&apos; und &apos;skip_last&apos; unter [[table]]</translation>
    </message>
    <message>
        <source>has no column &apos;{}&apos;, so that is NULL in its rows</source>
        <translation>hat keine Spalte &apos;{}&apos;, die daher in diesen Zeilen NULL ist</translation>
    </message>
    <message>
        <source>the first row looks like data, so the columns are called column1 and so on; &apos;columns&apos; or &apos;header&apos; under [[table]] changes that</source>
        <translation>die erste Zeile sieht nach Daten aus, daher heißen die Spalten column1 und so weiter; &apos;columns&apos; oder &apos;header&apos; unter [[table]] ändert das</translation>
    </message>
    <message>
        <source>this row is taken for the header; if it is data, set header = false under [[table]]</source>
        <translation>diese Zeile gilt als Kopfzeile; falls sie Daten enthält, setzen Sie header = false unter [[table]]</translation>
    </message>
    <message>
        <source>the header has other names than the schema, so columns are matched by place</source>
        <translation>die Kopfzeile hat andere Namen als das Schema, daher werden die Spalten nach ihrer Position zugeordnet</translation>
    </message>
    <message>
        <source>its header differs from that of {}; if they have none, set header = false under [[table]]</source>
        <translation>die Kopfzeile weicht von der in {} ab; falls die Dateien keine haben, setzen Sie header = false unter [[table]]</translation>
    </message>
    <message>
        <source>its header differs from the table&apos;s schema</source>
        <translation>die Kopfzeile weicht vom Schema der Tabelle ab</translation>
    </message>
    <message>
        <source>skipped rows that are empty or repeat the header: {}</source>
        <translation>übersprungene Zeilen, die leer sind oder die Kopfzeile wiederholen: {}</translation>
    </message>
    <message>
        <source>is not all UTF-8, so it is read as Windows-1252; for another encoding, set &apos;encoding&apos; under [[table]]</source>
        <translation>ist nicht durchweg UTF-8 und wird daher als Windows-1252 gelesen; für eine andere Kodierung setzen Sie &apos;encoding&apos; unter [[table]]</translation>
    </message>
    <message>
        <source>the table &apos;{}&apos; has {} more such notes</source>
        <translation>zur Tabelle &apos;{}&apos; gibt es {} weitere solche Hinweise</translation>
    </message>
    <message>
        <source>{}: Limno has no type like &apos;{}&apos;, so a text file&apos;s column &apos;{}&apos; is read as text</source>
        <translation>{}: Limno hat keinen Typ wie &apos;{}&apos;, daher wird die Spalte &apos;{}&apos; einer Textdatei als Text gelesen</translation>
    </message>
    <message>
        <source>{}: its table &apos;{}&apos; is not used, as {} defines that too</source>
        <translation>{}: die Tabelle &apos;{}&apos; wird nicht verwendet, da {} sie ebenfalls definiert</translation>
    </message>
    <message>
        <source>{} is not used, as it has no query, table or view</source>
        <translation>{} wird nicht verwendet, da es keine Abfrage, Tabelle oder Sicht enthält</translation>
    </message>
    <message>
        <source>this view has no query after AS</source>
        <translation>diese Sicht hat nach AS keine Abfrage</translation>
    </message>
    <message>
        <source>a view of this query uses the name &apos;{}&apos; too; choose another after WITH</source>
        <translation>eine Sicht dieser Abfrage verwendet den Namen &apos;{}&apos; ebenfalls; wählen Sie nach WITH einen anderen</translation>
    </message>
    <message>
        <source>a query may only read, so only a view can be created beside it; tables belong in schema.sql</source>
        <translation>eine Abfrage darf nur lesen, daher lässt sich neben ihr nur eine Sicht anlegen; Tabellen gehören in schema.sql</translation>
    </message>
    <message>
        <source>an engine would read the quotes or comments here in another way, and find a second statement</source>
        <translation>eine Engine würde die Anführungszeichen oder Kommentare hier anders lesen und eine zweite Anweisung finden</translation>
    </message>
    <message>
        <source>lies in other key=value folders than {}, in the same table</source>
        <translation>liegt in anderen key=value-Ordnern als {}, in derselben Tabelle</translation>
    </message>
    <message>
        <source>the table &apos;{}&apos; has declared types: {}</source>
        <translation>die Tabelle &apos;{}&apos; hat deklarierte Typen: {}</translation>
    </message>
    <message>
        <source>its files have it as {}</source>
        <translation>in den Dateien steht sie als {}</translation>
    </message>
    <message>
        <source>{}.{} is read as {}; {}</source>
        <translation>{}.{} wird als {} gelesen; {}</translation>
    </message>
    <message>
        <source>{}.{} is {}, so an engine that can&apos;t read Parquet gets it as text</source>
        <translation>{}.{} ist {}, daher erhält eine Engine, die kein Parquet liest, die Spalte als Text</translation>
    </message>
    <message>
        <source>this row holds a zero byte, which not every engine can store</source>
        <translation>diese Zeile enthält ein Nullbyte, das nicht jede Engine speichern kann</translation>
    </message>
    <message>
        <source>&apos;{}&apos; in the column &apos;{}&apos; is no {}; if the file is right, see {} under [[table]]</source>
        <translation>&apos;{}&apos; in der Spalte &apos;{}&apos; ist kein Wert vom Typ {}; falls die Datei stimmt, siehe {} unter [[table]]</translation>
    </message>
    <message>
        <source>skipped column {} of the table &apos;{}&apos;, which has no name and no values</source>
        <translation>Spalte {} der Tabelle &apos;{}&apos; wurde übersprungen, da sie weder Namen noch Werte hat</translation>
    </message>
    <message>
        <source>{}: skipped, as it is no CSV, JSON, Parquet or Excel file by its name; to read it as text, make it the &apos;source&apos; of a [[table]]</source>
        <translation>{}: übersprungen, da es dem Namen nach keine CSV-, JSON-, Parquet- oder Excel-Datei ist; um sie als Text zu lesen, nennen Sie sie als &apos;source&apos; einer [[table]]</translation>
    </message>
    <message>
        <source>{}: skipped, as its name starts with _</source>
        <translation>{}: übersprungen, da der Name mit _ beginnt</translation>
    </message>
    <message>
        <source>lies more than {} folders deep in its table</source>
        <translation>liegt mehr als {} Ordner tief in der Tabelle</translation>
    </message>
    <message>
        <source>holds no CSV, JSON, Parquet or Excel file</source>
        <translation>enthält keine CSV-, JSON-, Parquet- oder Excel-Datei</translation>
    </message>
    <message>
        <source>{}: skipped, as the table &apos;{}&apos; is read from {}</source>
        <translation>{}: übersprungen, da die Tabelle &apos;{}&apos; aus {} gelesen wird</translation>
    </message>
    <message>
        <source>in {}, the row {} is read as data; if it holds totals, sums count it twice, so delete it or filter it out</source>
        <translation>in {} wird die Zeile {} als Daten gelesen; falls sie Summen enthält, zählen diese doppelt, also löschen oder filtern Sie sie</translation>
    </message>
    <message>
        <source>text, because {}</source>
        <translation>Text, denn {}</translation>
    </message>
    <message>
        <source>{} is text, because {}; correct the file or, if that means no value, add it to &apos;null&apos; under [[table]]</source>
        <translation>{} ist Text, denn {}; korrigieren Sie die Datei oder nehmen Sie den Wert, falls er für eine Lücke steht, unter [[table]] in &apos;null&apos; auf</translation>
    </message>
    <message>
        <source>in {}, {} may have a decimal mark or a thousands mark; under [[table]], set decimal_mark = &quot;.&quot; or &quot;,&quot;</source>
        <translation>in {} kann {} ein Dezimal- oder ein Tausenderzeichen haben; setzen Sie unter [[table]] decimal_mark = &quot;.&quot; oder &quot;,&quot;</translation>
    </message>
    <message>
        <source>in {}, the comma of {} is taken for a thousands mark; if it is none, set &apos;decimal_mark&apos; under [[table]]</source>
        <translation>in {} gilt das Komma von {} als Tausenderzeichen; falls es keines ist, setzen Sie &apos;decimal_mark&apos; unter [[table]]</translation>
    </message>
    <message>
        <source>with a decimal comma</source>
        <translation>mit Dezimalkomma</translation>
    </message>
    <message>
        <source>without its thousands marks</source>
        <translation>ohne Tausenderzeichen</translation>
    </message>
    <message>
        <source>without the sign {}</source>
        <translation>ohne das Zeichen {}</translation>
    </message>
    <message>
        <source>{} looks like a code</source>
        <translation>{} sieht nach einem Code aus</translation>
    </message>
    <message>
        <source>{} has another decimal mark than the rest</source>
        <translation>{} hat ein anderes Dezimalzeichen als die übrigen</translation>
    </message>
    <message>
        <source>its amounts are in several currencies</source>
        <translation>die Beträge haben verschiedene Währungen</translation>
    </message>
    <message>
        <source>it has numbers too long for any type</source>
        <translation>die Zahlen sind für jeden Typ zu lang</translation>
    </message>
    <message>
        <source>in {}, {} can be read as two different days; under [[table]], set date_order = &quot;{}&quot; or &quot;{}&quot;, or declare the column as text</source>
        <translation>in {} lässt sich {} als zwei verschiedene Tage lesen; setzen Sie unter [[table]] date_order = &quot;{}&quot; oder &quot;{}&quot;, oder deklarieren Sie die Spalte als Text</translation>
    </message>
    <message>
        <source>{} and {} have their days and months in different orders</source>
        <translation>{} und {} haben Tag und Monat in verschiedener Reihenfolge</translation>
    </message>
    <message>
        <source>{} is more exact than a microsecond</source>
        <translation>{} ist genauer als eine Mikrosekunde</translation>
    </message>
    <message>
        <source>day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>converted to UTC</source>
        <translation>in UTC umgerechnet</translation>
    </message>
    <message>
        <source>in {}, {} has no zone, unlike others, and is taken to be in UTC</source>
        <translation>in {} hat {} anders als andere Werte keine Zeitzone und gilt als UTC</translation>
    </message>
    <message>
        <source>in {}, years of two digits as in {} are read as 1969 to 2068; if it is no date, declare it as text</source>
        <translation>in {} werden zweistellige Jahre wie in {} als 1969 bis 2068 gelesen; falls es kein Datum ist, deklarieren Sie die Spalte als Text</translation>
    </message>
    <message>
        <source>it has no values</source>
        <translation>die Spalte hat keine Werte</translation>
    </message>
    <message>
        <source>it holds times of day, which are kept as on a clock of 24 hours</source>
        <translation>die Spalte enthält Uhrzeiten, die im 24-Stunden-Format gehalten werden</translation>
    </message>
    <message>
        <source>{} is no number and no date</source>
        <translation>{} ist weder Zahl noch Datum</translation>
    </message>
    <message>
        <source>{} is no date</source>
        <translation>{} ist kein Datum</translation>
    </message>
    <message>
        <source>{} is no number</source>
        <translation>{} ist keine Zahl</translation>
    </message>
    <message>
        <source>in {}, {} is kept as a text; if it means no value, set &apos;null&apos; under [[table]]</source>
        <translation>in {} bleibt {} ein Text; falls er für eine Lücke steht, setzen Sie &apos;null&apos; unter [[table]]</translation>
    </message>
    <message>
        <source>NULL for {}</source>
        <translation>NULL für {}</translation>
    </message>
    <message>
        <source>has bytes that are not {}, which is its declared encoding</source>
        <translation>enthält Bytes, die nicht {} sind, die deklarierte Kodierung</translation>
    </message>
    <message>
        <source>the worker&apos;s profile is not as the protocol has it: {}</source>
        <translation>das Profil des Workers entspricht nicht dem Protokoll: {}</translation>
    </message>
    <message>
        <source>the workload &apos;{}&apos; takes its queries and generator from DuckDB; run &apos;limno engines install duckdb&apos;</source>
        <translation>die Arbeitslast &apos;{}&apos; bezieht ihre Anfragen und ihren Generator von DuckDB; führen Sie &apos;limno engines install duckdb&apos; aus</translation>
    </message>
    <message>
        <source>its EXPLAIN has a form that Limno does not know</source>
        <translation>sein EXPLAIN hat eine Form, die Limno nicht kennt</translation>
    </message>
    <message>
        <source>{}; other plan</source>
        <translation>{}; anderer Ausführungsplan</translation>
    </message>
    <message>
        <source>Queries that the engine now runs by another plan: {}.</source>
        <translation>Anfragen, die die Engine nun nach einem anderen Plan ausführt: {}.</translation>
    </message>
    <message>
        <source>Has a subquery that runs for each row, and scans {} without a useful index.</source>
        <translation>Hat eine Unteranfrage, die für jede Zeile läuft und {} ohne passenden Index durchsucht.</translation>
    </message>
    <message>
        <source>Runs a subquery {} times, which takes {}% of its time.</source>
        <translation>Führt eine Unteranfrage {}-mal aus, was {} % der Zeit kostet.</translation>
    </message>
    <message>
        <source>Each run scans {} without a useful index.</source>
        <translation>Jeder Durchlauf durchsucht {} ohne passenden Index.</translation>
    </message>
    <message>
        <source>Reads {} rows of {} to keep {}.</source>
        <translation>Liest {} Zeilen von {}, um {} zu behalten.</translation>
    </message>
    <message>
        <source>It skips none of the {} files.</source>
        <translation>Keine der {} Dateien wird übersprungen.</translation>
    </message>
    <message>
        <source>Gets {} rows from {}, but expected {}.</source>
        <translation>Erhält {} Zeilen von {}, erwartet waren {}.</translation>
    </message>
    <message>
        <source>Steps through {} rows in full scans.</source>
        <translation>Geht {} Zeilen in vollständigen Scans durch.</translation>
    </message>
    <message>
        <source>Spills {} to disk.</source>
        <translation>Lagert {} auf die Platte aus.</translation>
    </message>
    <message>
        <source>Shuffles {} between its stages.</source>
        <translation>Verteilt {} zwischen den Stufen um.</translation>
    </message>
    <message>
        <source>Builds a temporary index on {} each time.</source>
        <translation>Baut jedes Mal einen temporären Index auf {}.</translation>
    </message>
    <message>
        <source>Skips {} of the {} files of {}.</source>
        <translation>Überspringt {} der {} Dateien von {}.</translation>
    </message>
    <message>
        <source>Spends {}% of its time in {}.</source>
        <translation>Verbringt {} % der Zeit in {}.</translation>
    </message>
    <message>
        <source>Takes too long to be profiled, so only its plan is known.</source>
        <translation>Dauert für ein Profil zu lange, daher ist nur der Ausführungsplan bekannt.</translation>
    </message>
    <message>
        <source>Rows read</source>
        <translation>Gelesene Zeilen</translation>
    </message>
    <message>
        <source>Steps of full scans</source>
        <translation>Schritte vollständiger Scans</translation>
    </message>
    <message>
        <source>Bytes read</source>
        <translation>Gelesene Bytes</translation>
    </message>
    <message>
        <source>Files read</source>
        <translation>Gelesene Dateien</translation>
    </message>
    <message>
        <source>Files skipped</source>
        <translation>Übersprungene Dateien</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>Umverteilt</translation>
    </message>
    <message>
        <source>Spilled</source>
        <translation>Ausgelagert</translation>
    </message>
    <message>
        <source>Own time</source>
        <translation>Eigene Zeit</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Executions</source>
        <translation>Ausführungen</translation>
    </message>
    <message>
        <source>Median CPU time</source>
        <translation>CPU-Zeit (Median)</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>It took {}, against a median of {}.</source>
        <translation>Sie dauerte {}, bei einem Median von {}.</translation>
    </message>
    <message>
        <source>Use keys and indexes</source>
        <translation>Schlüssel und Indizes nutzen</translation>
    </message>
    <message>
        <source>Take profiles</source>
        <translation>Profile aufnehmen</translation>
    </message>
    <message>
        <source>Each query runs once more, untimed, so that Limno can say what slows it</source>
        <translation>Jede Anfrage läuft noch einmal ohne Zeitmessung, damit Limno sagen kann, was sie bremst</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU-Zeit</translation>
    </message>
    <message>
        <source>profile of {}</source>
        <translation>Profil von {}</translation>
    </message>
    <message>
        <source>{} gave no profile of {}: {}</source>
        <translation>{} lieferte kein Profil von {}: {}</translation>
    </message>
    <message>
        <source>The workload is derived from {}. These results are not comparable with published {} results.</source>
        <translation>Die Arbeitslast ist von {} abgeleitet. Diese Ergebnisse sind nicht mit veröffentlichten {}-Ergebnissen vergleichbar.</translation>
    </message>
    <message>
        <source>What slows the queries</source>
        <translation>Was die Anfragen bremst</translation>
    </message>
    <message>
        <source>{}: this index is not built, as it is no plain CREATE INDEX on whole columns</source>
        <translation>{}: Dieser Index wird nicht gebaut, da er kein einfaches CREATE INDEX auf ganzen Spalten ist</translation>
    </message>
    <message>
        <source>Runs a subquery {} times.</source>
        <translation>Führt eine Unteranfrage {}-mal aus.</translation>
    </message>
    <message>
        <source>an index of the schema is not built: {}</source>
        <translation>ein Index des Schemas wird nicht gebaut: {}</translation>
    </message>
    <message>
        <source>it takes no &apos;prepare&apos;</source>
        <translation>es nimmt kein „prepare“</translation>
    </message>
    <message>
        <source>it takes no concurrent clients</source>
        <translation>es nimmt keine gleichzeitigen Clients</translation>
    </message>
    <message>
        <source>duckdb with the format native</source>
        <translation>duckdb mit dem Format native</translation>
    </message>
    <message>
        <source>duckdb takes either &apos;partition_by&apos; or &apos;file_size&apos;</source>
        <translation>duckdb nimmt entweder „partition_by“ oder „file_size“</translation>
    </message>
    <message>
        <source>duckdb with the format parquet</source>
        <translation>duckdb mit dem Format parquet</translation>
    </message>
    <message>
        <source>&apos;{}&apos; would make more than {} partitions</source>
        <translation>„{}“ ergäbe mehr als {} Partitionen</translation>
    </message>
    <message>
        <source>postgres takes either one column under &apos;partition_by&apos;, or &apos;buckets&apos;</source>
        <translation>postgres nimmt entweder eine Spalte unter „partition_by“ oder „buckets“</translation>
    </message>
    <message>
        <source>postgres takes at most {} buckets</source>
        <translation>postgres nimmt höchstens {} Buckets</translation>
    </message>
    <message>
        <source>{} partitions only by whole columns; iceberg has transforms such as month()</source>
        <translation>{} partitioniert nur nach ganzen Spalten; iceberg hat Transformationen wie month()</translation>
    </message>
    <message>
        <source>{} takes either &apos;sort_by&apos; or &apos;buckets&apos;</source>
        <translation>{} nimmt entweder „sort_by“ oder „buckets“</translation>
    </message>
    <message>
        <source>hudi hashes only a table&apos;s key</source>
        <translation>hudi hasht nur den Schlüssel einer Tabelle</translation>
    </message>
    <message>
        <source>trino without a &apos;catalog&apos;</source>
        <translation>trino ohne „catalog“</translation>
    </message>
    <message>
        <source>the worker</source>
        <translation>der Worker</translation>
    </message>
    <message>
        <source>the dataset &apos;{}&apos; is only a keyword graph, as it was not imported from files of tables</source>
        <translation>der Datensatz „{}“ ist nur ein Stichwortgraph, da er nicht aus Tabellendateien importiert wurde</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is neither a column nor its year(), month(), day() or hour()</source>
        <translation>„{}“ ist weder eine Spalte noch ihr year(), month(), day() oder hour()</translation>
    </message>
    <message>
        <source>{} takes no layout</source>
        <translation>{} nimmt kein Layout</translation>
    </message>
    <message>
        <source>{} has nothing for &apos;{}&apos;; it takes {}</source>
        <translation>{} hat nichts für „{}“; es nimmt {}</translation>
    </message>
    <message>
        <source>&apos;file_size&apos; takes a size from 10 kB to 100 GB, as in &quot;128 MB&quot;</source>
        <translation>„file_size“ nimmt eine Größe von 10 kB bis 100 GB, etwa &quot;128 MB&quot;</translation>
    </message>
    <message>
        <source>the layout for every table takes only &apos;compression&apos; and &apos;file_size&apos;</source>
        <translation>das Layout für alle Tabellen nimmt nur „compression“ und „file_size“</translation>
    </message>
    <message>
        <source>a matrix can&apos;t sweep &apos;{}&apos;</source>
        <translation>eine Matrix kann „{}“ nicht variieren</translation>
    </message>
    <message>
        <source>&apos;{}&apos; lists no value</source>
        <translation>„{}“ nennt keinen Wert</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must list texts, numbers or lists; name a table&apos;s keys one by one</source>
        <translation>„{}“ muss Texte, Zahlen oder Listen nennen; nennen Sie die Schlüssel einer Tabelle einzeln</translation>
    </message>
    <message>
        <source>&apos;{}&apos; holds a secret, which belongs in a [[setup]]</source>
        <translation>„{}“ enthält ein Geheimnis, das in ein [[setup]] gehört</translation>
    </message>
    <message>
        <source>a matrix may have at most {} combinations</source>
        <translation>eine Matrix darf höchstens {} Kombinationen haben</translation>
    </message>
    <message>
        <source>the plan has no set-up &apos;{}&apos;</source>
        <translation>der Plan hat keinen Aufbau „{}“</translation>
    </message>
    <message>
        <source>the matrix does not fit &apos;{}&apos;: {}</source>
        <translation>die Matrix passt nicht zu „{}“: {}</translation>
    </message>
    <message>
        <source>{}. Its &apos;setups&apos; can name those to sweep</source>
        <translation>{}. Ihr „setups“ kann die zu variierenden nennen</translation>
    </message>
    <message>
        <source>Most trials</source>
        <translation>Höchstzahl der Versuche</translation>
    </message>
    <message>
        <source>Load timeout (s)</source>
        <translation>Zeitlimit fürs Laden (s)</translation>
    </message>
    <message>
        <source>As suits the engine</source>
        <translation>Passend zur Engine</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Each set-up is measured with each combination of these values</source>
        <translation>Jeder Aufbau wird mit jeder Kombination dieser Werte gemessen</translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>Layouts</translation>
    </message>
    <message>
        <source>SQL after the load</source>
        <translation>SQL nach dem Laden</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Preise</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is only for a set-up that loads tables of its own</source>
        <translation>„{}“ gilt nur für einen Aufbau, der eigene Tabellen lädt</translation>
    </message>
    <message>
        <source>First row is a header</source>
        <translation>Erste Zeile ist eine Kopfzeile</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Detected</source>
        <translation>Erkannt</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>Fields may be quoted</source>
        <translation>Felder können in Anführungszeichen stehen</translation>
    </message>
    <message>
        <source>Backslash escapes</source>
        <translation>Maskierung mit Backslash</translation>
    </message>
    <message>
        <source>Lines above the table</source>
        <translation>Zeilen über der Tabelle</translation>
    </message>
    <message>
        <source>Rows below the table</source>
        <translation>Zeilen unter der Tabelle</translation>
    </message>
    <message>
        <source>Texts for NULL</source>
        <translation>Texte für NULL</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Order in dates</source>
        <translation>Reihenfolge im Datum</translation>
    </message>
    <message>
        <source>Date patterns</source>
        <translation>Datumsmuster</translation>
    </message>
    <message>
        <source>column = %d%m%Y, one a line</source>
        <translation>Spalte = %d%m%Y, eines je Zeile</translation>
    </message>
    <message>
        <source>The {} slowest of {} queries</source>
        <translation>Die {} langsamsten von {} Anfragen</translation>
    </message>
    <message>
        <source>{} of {} runs: the latest that have the newest one&apos;s data and queries</source>
        <translation>{} von {} Läufen: die letzten mit den Daten und Anfragen des neuesten</translation>
    </message>
    <message>
        <source>those with a problem</source>
        <translation>die mit einem Problem</translation>
    </message>
    <message>
        <source>{} of the {} that {} loses</source>
        <translation>{} der {}, die {} verliert</translation>
    </message>
    <message>
        <source>the slowest</source>
        <translation>die langsamsten</translation>
    </message>
    <message>
        <source>{} of {} queries: {}</source>
        <translation>{} von {} Anfragen: {}</translation>
    </message>
    <message>
        <source>{} at scale {}</source>
        <translation>{} bei Stufe {}</translation>
    </message>
    <message>
        <source>the workload</source>
        <translation>die Arbeitslast</translation>
    </message>
    <message>
        <source>{} had no result and now has {}</source>
        <translation>{} hatte kein Ergebnis und hat jetzt {}</translation>
    </message>
    <message>
        <source>{} is {} faster</source>
        <translation>{} ist {} schneller</translation>
    </message>
    <message>
        <source>{} is {} slower</source>
        <translation>{} ist {} langsamer</translation>
    </message>
    <message>
        <source>{} (and {} more got slower)</source>
        <translation>{} (und {} weitere wurden langsamer)</translation>
    </message>
    <message>
        <source>{} (and {} more improved)</source>
        <translation>{} (und {} weitere wurden besser)</translation>
    </message>
    <message>
        <source>{} the {}</source>
        <translation>{} so viel {}</translation>
    </message>
    <message>
        <source>{}% more {}</source>
        <translation>{} % mehr {}</translation>
    </message>
    <message>
        <source>{}% less {}</source>
        <translation>{} % weniger {}</translation>
    </message>
    <message>
        <source>disk</source>
        <translation>Plattenplatz</translation>
    </message>
    <message>
        <source>time to load</source>
        <translation>Ladezeit</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>{} faster</source>
        <translation>{} schneller</translation>
    </message>
    <message>
        <source>{} slower</source>
        <translation>{} langsamer</translation>
    </message>
    <message>
        <source>No query or total changed clearly, but {} of the other figures did.</source>
        <translation>Keine Anfrage und keine Summe hat sich klar geändert, wohl aber {} der anderen Werte.</translation>
    </message>
    <message>
        <source>It takes {}</source>
        <translation>Es braucht {}</translation>
    </message>
    <message>
        <source>{}, for {}</source>
        <translation>{}, bei {}</translation>
    </message>
    <message>
        <source>Other figures that changed clearly: {}.</source>
        <translation>Andere klar geänderte Werte: {}.</translation>
    </message>
    <message>
        <source>{}; nothing else changed clearly.</source>
        <translation>{}; sonst hat sich nichts klar geändert.</translation>
    </message>
    <message>
        <source>{} against {}: {}</source>
        <translation>{} gegen {}: {}</translation>
    </message>
    <message>
        <source>Figures too noisy to rule out a loss: {}.</source>
        <translation>Werte, die zu stark streuen, um einen Verlust auszuschließen: {}.</translation>
    </message>
    <message>
        <source>Run {} against run {}</source>
        <translation>Lauf {} gegen Lauf {}</translation>
    </message>
    <message>
        <source>New time over base time, with its 95% interval</source>
        <translation>Neue Zeit durch Basiszeit, mit ihrem 95-%-Intervall</translation>
    </message>
    <message>
        <source>New time over base time for {} of {}: the clearly slower first, and then the largest changes</source>
        <translation>Neue Zeit durch Basiszeit für {} von {}: zuerst die klar langsameren, dann die größten Änderungen</translation>
    </message>
    <message>
        <source>No winner yet: a ranking takes three trials.</source>
        <translation>Noch kein Sieger: Eine Rangfolge braucht drei Versuche.</translation>
    </message>
    <message>
        <source>No clear winner: {} share first place.</source>
        <translation>Kein klarer Sieger: {} teilen sich den ersten Platz.</translation>
    </message>
    <message>
        <source>{} is fastest: the next, {}, takes {} as long.</source>
        <translation>{} ist am schnellsten: Der nächste, {}, braucht {} so lange.</translation>
    </message>
    <message>
        <source>No winner: no set-up has a sound result for every query.</source>
        <translation>Kein Sieger: Kein Aufbau hat für jede Anfrage ein gültiges Ergebnis.</translation>
    </message>
    <message>
        <source>Only {} has a sound result for every query.</source>
        <translation>Nur {} hat für jede Anfrage ein gültiges Ergebnis.</translation>
    </message>
    <message>
        <source>This run has no figure to decide by.</source>
        <translation>Dieser Lauf hat keinen Wert, nach dem sich entscheiden ließe.</translation>
    </message>
    <message>
        <source>Per query</source>
        <translation>Je Anfrage</translation>
    </message>
    <message>
        <source>Each range holds the true ratio 95 times in 100.</source>
        <translation>Jede Spanne enthält das wahre Verhältnis in 95 von 100 Fällen.</translation>
    </message>
    <message>
        <source>There is a warning: {}.</source>
        <translation>Es gibt eine Warnung: {}.</translation>
    </message>
    <message>
        <source>The first of {} warnings: {}.</source>
        <translation>Die erste von {} Warnungen: {}.</translation>
    </message>
    <message>
        <source>A server&apos;s times include the round trip to it, which weighs on quick queries.</source>
        <translation>Die Zeiten eines Servers enthalten den Weg zu ihm und zurück, was bei schnellen Anfragen ins Gewicht fällt.</translation>
    </message>
    <message>
        <source>How sure it is</source>
        <translation>Wie sicher das ist</translation>
    </message>
    <message>
        <source>Who wins what</source>
        <translation>Wer was gewinnt</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Caveats</source>
        <translation>Vorbehalte</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>The {} runs</source>
        <translation>Die {} Läufe</translation>
    </message>
    <message>
        <source>Only the last run follows in full. The CSV and JSON files have them all.</source>
        <translation>Nur der letzte Lauf folgt vollständig. Die CSV- und JSON-Dateien enthalten alle.</translation>
    </message>
    <message>
        <source>SQL and profiles</source>
        <translation>SQL und Profile</translation>
    </message>
    <message>
        <source>Open a query to see what each set-up was asked, and how it went about it. The costliest operator is marked.</source>
        <translation>Öffnen Sie eine Anfrage, um zu sehen, was jeder Aufbau gefragt wurde und wie er vorging. Der teuerste Operator ist markiert.</translation>
    </message>
    <message>
        <source>The evidence: {} on {}</source>
        <translation>Die Belege: {} auf {}</translation>
    </message>
    <message>
        <source>How to repeat it</source>
        <translation>So lässt es sich wiederholen</translation>
    </message>
    <message>
        <source>Save this plan as plan.toml, and run &apos;limno run plan.toml&apos;. It needs the data and the queries that it names, and any secret that stands as ***.</source>
        <translation>Speichern Sie diesen Plan als plan.toml und starten Sie „limno run plan.toml“. Er braucht die Daten und Anfragen, die er nennt, und jedes Geheimnis, das als *** dasteht.</translation>
    </message>
    <message>
        <source>Measured with Limno: {}, {}.</source>
        <translation>Gemessen mit Limno: {}, {}.</translation>
    </message>
    <message>
        <source>Try in its set-up: {}</source>
        <translation>Versuchen Sie in seinem Aufbau: {}</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>Only in</source>
        <translation>Nur in</translation>
    </message>
    <message>
        <source>the expected result</source>
        <translation>dem erwarteten Ergebnis</translation>
    </message>
    <message>
        <source>{}, {} takes {} per query.</source>
        <translation>{} braucht {} je Anfrage {}.</translation>
    </message>
    <message>
        <source>{}, {} a second</source>
        <translation>{}, {} je Sekunde</translation>
    </message>
    <message>
        <source>{} more</source>
        <translation>{} weitere</translation>
    </message>
    <message>
        <source>{} and {}</source>
        <translation>{} und {}</translation>
    </message>
    <message>
        <source>the dataset has several tables, so &apos;dataset_table&apos; must name one: {}</source>
        <translation>der Datensatz hat mehrere Tabellen, also muss „dataset_table“ eine nennen: {}</translation>
    </message>
    <message>
        <source>the dataset has no table &apos;{}&apos;</source>
        <translation>der Datensatz hat keine Tabelle „{}“</translation>
    </message>
    <message>
        <source>Its only one</source>
        <translation>Seine einzige</translation>
    </message>
    <message>
        <source>How fast are changes to {} written and read with {}?</source>
        <translation>Wie schnell werden Änderungen an {} mit {} geschrieben und gelesen?</translation>
    </message>
    <message>
        <source>{} takes {} per query at {} {}.</source>
        <translation>{} braucht {} je Anfrage bei {} {}.</translation>
    </message>
    <message>
        <source>How fast is a keyword search in {} with {}?</source>
        <translation>Wie schnell ist eine Stichwortsuche in {} mit {}?</translation>
    </message>
    <message>
        <source>{} queries a second</source>
        <translation>{} Anfragen je Sekunde</translation>
    </message>
    <message>
        <source>clients: {}</source>
        <translation>Clients: {}</translation>
    </message>
    <message>
        <source>{} is measured with one client only: {}</source>
        <translation>{} wird nur mit einem Client gemessen: {}</translation>
    </message>
    <message>
        <source>it falls more than {} behind the schedule</source>
        <translation>es fällt mehr als {} hinter den Zeitplan zurück</translation>
    </message>
    <message>
        <source>with concurrent clients, {} gives more different answers to {} than Limno can keep, so some are unchecked</source>
        <translation>mit gleichzeitigen Clients gibt {} mehr verschiedene Antworten auf {}, als Limno behalten kann, daher sind einige ungeprüft</translation>
    </message>
    <message>
        <source>{} has a price for scanning, but no cost where a profile doesn&apos;t tell the bytes read</source>
        <translation>{} hat einen Preis fürs Lesen, aber keine Kosten, wo ein Profil die gelesenen Bytes nicht nennt</translation>
    </message>
    <message>
        <source>&apos;per_gb_month&apos; counts only with the plan&apos;s &apos;workloads_per_month&apos;</source>
        <translation>„per_gb_month“ zählt nur mit „workloads_per_month“ im Plan</translation>
    </message>
    <message>
        <source>{} has no cost for a month, as the size of its tables is unknown</source>
        <translation>{} hat keine Monatskosten, da die Größe seiner Tabellen unbekannt ist</translation>
    </message>
    <message>
        <source>{} would need more than a month for a month&apos;s workloads, one query at a time</source>
        <translation>{} bräuchte für die Arbeitslasten eines Monats mehr als einen Monat, eine Anfrage nach der anderen</translation>
    </message>
    <message>
        <source>Waiting for the answer</source>
        <translation>Warte auf die Antwort</translation>
    </message>
    <message>
        <source>a query with parameters has an answer for each of their values, so none can be kept</source>
        <translation>eine Anfrage mit Parametern hat für jeden ihrer Werte eine Antwort, daher lässt sich keine behalten</translation>
    </message>
    <message>
        <source>only an answer of up to {} rows can be kept</source>
        <translation>nur eine Antwort mit bis zu {} Zeilen lässt sich behalten</translation>
    </message>
    <message>
        <source>this answer can&apos;t be kept, as a CSV file would not hold it exactly: {}</source>
        <translation>diese Antwort lässt sich nicht behalten, da eine CSV-Datei sie nicht genau enthielte: {}</translation>
    </message>
    <message>
        <source>its &apos;prepare&apos;: {}</source>
        <translation>sein „prepare“: {}</translation>
    </message>
    <message>
        <source>a cold run asks one query at a time, so it takes no &apos;clients&apos; or &apos;rates&apos;</source>
        <translation>ein kalter Lauf stellt eine Anfrage nach der anderen und nimmt daher weder „clients“ noch „rates“</translation>
    </message>
    <message>
        <source>For large tables</source>
        <translation>Für große Tabellen</translation>
    </message>
    <message>
        <source>Arrival rates</source>
        <translation>Ankunftsraten</translation>
    </message>
    <message>
        <source>None; or queries a second, as in 5, 20</source>
        <translation>Keine; oder Anfragen je Sekunde, etwa 5, 20</translation>
    </message>
    <message>
        <source>Seconds per round</source>
        <translation>Sekunden je Runde</translation>
    </message>
    <message>
        <source>Workloads per month</source>
        <translation>Arbeitslasten je Monat</translation>
    </message>
    <message>
        <source>For the cost, if a set-up has prices</source>
        <translation>Für die Kosten, wenn ein Aufbau Preise hat</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>The values for each :name in the queries, as a list or from a column</source>
        <translation>Die Werte für jedes :name in den Anfragen, als Liste oder aus einer Spalte</translation>
    </message>
    <message>
        <source>Sets of values</source>
        <translation>Wertesätze</translation>
    </message>
    <message>
        <source>the table &apos;{}&apos; has no key, so its &apos;buckets&apos; need &apos;bucket_by&apos;</source>
        <translation>die Tabelle „{}“ hat keinen Schlüssel, daher brauchen ihre „buckets“ ein „bucket_by“</translation>
    </message>
    <message>
        <source>{}.{} has no {}, as it is {}</source>
        <translation>{}.{} hat kein {}, da sie vom Typ {} ist</translation>
    </message>
    <message>
        <source>there is no table &apos;{}&apos;</source>
        <translation>es gibt keine Tabelle „{}“</translation>
    </message>
    <message>
        <source>in the layout of &apos;{}&apos;, {}</source>
        <translation>im Layout von „{}“: {}</translation>
    </message>
    <message>
        <source>preparing</source>
        <translation>vorbereiten</translation>
    </message>
    <message>
        <source>Without a pause</source>
        <translation>Ohne Pause</translation>
    </message>
    <message>
        <source>On a schedule</source>
        <translation>Nach Zeitplan</translation>
    </message>
    <message>
        <source>A month</source>
        <translation>Ein Monat</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>to draw values from the Parquet files of &apos;{}&apos;, install DuckDB</source>
        <translation>installieren Sie DuckDB, um Werte aus den Parquet-Dateien von „{}“ zu ziehen</translation>
    </message>
    <message>
        <source>the table &apos;{}&apos; has no row with a value for each of its parameters</source>
        <translation>die Tabelle „{}“ hat keine Zeile mit einem Wert für jeden ihrer Parameter</translation>
    </message>
    <message>
        <source>&apos;{}&apos; needs a list of values, as Limno draws only from tables that it loads</source>
        <translation>„{}“ braucht eine Liste von Werten, da Limno nur aus Tabellen zieht, die es lädt</translation>
    </message>
    <message>
        <source>the parameter &apos;{}&apos; names the table &apos;{}&apos;, which the plan lacks</source>
        <translation>der Parameter „{}“ nennt die Tabelle „{}“, die dem Plan fehlt</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is no name for a parameter: use letters, digits and _</source>
        <translation>„{}“ ist kein Name für einen Parameter: Verwenden Sie Buchstaben, Ziffern und _</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must list texts, numbers, or dates and times without a zone</source>
        <translation>„{}“ muss Texte, Zahlen oder Daten und Zeiten ohne Zone nennen</translation>
    </message>
    <message>
        <source>the value &apos;{}&apos; has a backslash, and Limno can&apos;t know how {} reads that</source>
        <translation>der Wert „{}“ enthält einen Backslash, und Limno kann nicht wissen, wie {} ihn liest</translation>
    </message>
    <message>
        <source>{} has parameters, so one expected result can&apos;t hold for it</source>
        <translation>{} hat Parameter, daher kann ein einziges erwartetes Ergebnis nicht dafür gelten</translation>
    </message>
    <message>
        <source>no query has the parameter :{}</source>
        <translation>keine Anfrage hat den Parameter :{}</translation>
    </message>
    <message>
        <source>{} is not used, as it is for none of these engines and set-ups: {}</source>
        <translation>{} wird nicht verwendet, da es für keine dieser Engines und keinen dieser Aufbauten ist: {}</translation>
    </message>
    <message>
        <source>it has not answered {}</source>
        <translation>es hat {} nicht beantwortet</translation>
    </message>
    <message>
        <source>every value is true or false</source>
        <translation>jeder Wert ist wahr oder falsch</translation>
    </message>
    <message>
        <source>every value is a whole number</source>
        <translation>jeder Wert ist eine ganze Zahl</translation>
    </message>
    <message>
        <source>every value is a number that fits these digits</source>
        <translation>jeder Wert ist eine Zahl, die in diese Stellen passt</translation>
    </message>
    <message>
        <source>every value is a number</source>
        <translation>jeder Wert ist eine Zahl</translation>
    </message>
    <message>
        <source>every value is a date</source>
        <translation>jeder Wert ist ein Datum</translation>
    </message>
    <message>
        <source>every value is a point in time</source>
        <translation>jeder Wert ist ein Zeitpunkt</translation>
    </message>
    <message>
        <source>its values are texts</source>
        <translation>ihre Werte sind Texte</translation>
    </message>
    <message>
        <source>the Parquet file says so</source>
        <translation>die Parquet-Datei sagt es</translation>
    </message>
    <message>
        <source>the schema says so</source>
        <translation>das Schema sagt es</translation>
    </message>
    <message>
        <source>you have chosen it</source>
        <translation>Sie haben ihn gewählt</translation>
    </message>
    <message>
        <source>the tables could not be loaded</source>
        <translation>die Tabellen ließen sich nicht laden</translation>
    </message>
    <message>
        <source>{} ends as {}</source>
        <translation>{} endet als {}</translation>
    </message>
    <message>
        <source>the queries as a whole are slower</source>
        <translation>die Anfragen sind insgesamt langsamer</translation>
    </message>
    <message>
        <source>the queries are not clearly faster</source>
        <translation>die Anfragen sind nicht klar schneller</translation>
    </message>
    <message>
        <source>this plan sweeps its set-ups, so add the lines to one of them yourself: {}</source>
        <translation>dieser Plan variiert seine Aufbauten; fügen Sie die Zeilen daher selbst einem davon hinzu: {}</translation>
    </message>
    <message>
        <source>it loads no tables of its own</source>
        <translation>es lädt keine eigenen Tabellen</translation>
    </message>
    <message>
        <source>Limno knows no layouts for it</source>
        <translation>Limno kennt keine Layouts dafür</translation>
    </message>
    <message>
        <source>it has answered no query</source>
        <translation>es hat keine Anfrage beantwortet</translation>
    </message>
    <message>
        <source>{} gets no right answer</source>
        <translation>{} erhält keine richtige Antwort</translation>
    </message>
    <message>
        <source>too little gain</source>
        <translation>zu wenig Gewinn</translation>
    </message>
    <message>
        <source>it slows other queries</source>
        <translation>es bremst andere Anfragen</translation>
    </message>
    <message>
        <source>only a plan of the sql suite can be tuned</source>
        <translation>nur ein Plan der Suite sql lässt sich optimieren</translation>
    </message>
    <message>
        <source>a plan with a matrix can&apos;t be tuned; run it, and then tune its best set-up</source>
        <translation>ein Plan mit einer Matrix lässt sich nicht optimieren; starten Sie ihn und optimieren Sie dann seinen besten Aufbau</translation>
    </message>
    <message>
        <source>{} can&apos;t be tuned: {}</source>
        <translation>{} lässt sich nicht optimieren: {}</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Versucht</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>behalten</translation>
    </message>
    <message>
        <source>{} times as fast (95% interval: {} – {})</source>
        <translation>{}-mal so schnell (95-%-Intervall: {} – {})</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>from {} to {}</source>
        <translation>von {} auf {}</translation>
    </message>
    <message>
        <source>Run {} confirms the gain in fresh trials.</source>
        <translation>Lauf {} bestätigt den Gewinn in neuen Versuchen.</translation>
    </message>
    <message>
        <source>Gain: {} took over {}, and now takes {}.</source>
        <translation>Gewinn: {} brauchte über {} und braucht jetzt {}.</translation>
    </message>
    <message>
        <source>Gain on {}: {}.</source>
        <translation>Gewinn bei {}: {}.</translation>
    </message>
    <message>
        <source>Over all queries that both have answered: {}.</source>
        <translation>Über alle Anfragen, die beide beantwortet haben: {}.</translation>
    </message>
    <message>
        <source>Price: the load goes {}, and the size {}.</source>
        <translation>Preis: Das Laden geht {} und die Größe {}.</translation>
    </message>
    <message>
        <source>Some answers are unchecked, as there was none to compare them with.</source>
        <translation>Einige Antworten sind ungeprüft, da es keine zum Vergleich gab.</translation>
    </message>
    <message>
        <source>It is not tuned: {}</source>
        <translation>Es wird nicht optimiert: {}</translation>
    </message>
    <message>
        <source>No layout has been found to help.</source>
        <translation>Es wurde kein Layout gefunden, das hilft.</translation>
    </message>
    <message>
        <source>The findings of run {} suggest no layout.</source>
        <translation>Die Befunde von Lauf {} legen kein Layout nahe.</translation>
    </message>
    <message>
        <source>Run {} does not confirm the gain in fresh trials: {}.</source>
        <translation>Lauf {} bestätigt den Gewinn in neuen Versuchen nicht: {}.</translation>
    </message>
    <message>
        <source>Suggestions for which the budget left no time: {}.</source>
        <translation>Vorschläge, für die das Budget keine Zeit ließ: {}.</translation>
    </message>
    <message>
        <source>Tuning of {}</source>
        <translation>Optimierung von {}</translation>
    </message>
    <message>
        <source>The tuned plan</source>
        <translation>Der optimierte Plan</translation>
    </message>
    <message>
        <source>Each line goes from the fewest clients, or the lowest rate, to the most. Where it turns upwards, more load only adds waiting.</source>
        <translation>Jede Linie geht von den wenigsten Clients oder der niedrigsten Rate zu den meisten. Wo sie nach oben abbiegt, bringt mehr Last nur mehr Wartezeit.</translation>
    </message>
    <message>
        <source>Latency with more and more clients</source>
        <translation>Latenz bei immer mehr Clients</translation>
    </message>
    <message>
        <source>Latency at rising arrival rates</source>
        <translation>Latenz bei steigenden Ankunftsraten</translation>
    </message>
    <message>
        <source>Throughput with {} clients: {}.</source>
        <translation>Durchsatz mit {} Clients: {}.</translation>
    </message>
    <message>
        <source>Cost of</source>
        <translation>Kosten für</translation>
    </message>
    <message>
        <source>The workload</source>
        <translation>Die Arbeitslast</translation>
    </message>
    <message>
        <source>These are in the currency of the plan&apos;s prices. Only the time of the queries counts, and neither idle time nor the load.</source>
        <translation>Die Beträge sind in der Währung der Preise im Plan. Es zählt nur die Zeit der Anfragen, weder Leerlauf noch das Laden.</translation>
    </message>
    <message>
        <source>These findings come from each engine&apos;s own profile of one more, untimed execution.</source>
        <translation>Diese Befunde stammen aus dem Profil, das jede Engine selbst von einer weiteren, nicht gemessenen Ausführung erstellt.</translation>
    </message>
    <message>
        <source>{} costs {} for the workload.</source>
        <translation>{} kostet {} für die Arbeitslast.</translation>
    </message>
    <message>
        <source>{} costs {} for the workload, and {} a month.</source>
        <translation>{} kostet {} für die Arbeitslast und {} im Monat.</translation>
    </message>
    <message>
        <source>Click a query to see why it takes that long.</source>
        <translation>Klicken Sie auf eine Anfrage, um zu sehen, warum sie so lange braucht.</translation>
    </message>
    <message>
        <source>How fast do the queries on {} run with {}?</source>
        <translation>Wie schnell laufen die Anfragen auf {} mit {}?</translation>
    </message>
    <message>
        <source>concurrent clients take no statement such as &apos;{}&apos; beside a query; move it to the set-up&apos;s keys</source>
        <translation>gleichzeitige Clients nehmen neben einer Anfrage keine Anweisung wie „{}“; verschieben Sie sie in die Schlüssel des Aufbaus</translation>
    </message>
    <message>
        <source>the stream suite makes its own events, so it takes no &apos;{}&apos;</source>
        <translation>die Suite stream erzeugt ihre Ereignisse selbst und nimmt daher kein „{}“</translation>
    </message>
    <message>
        <source>How soon can a stream of events be queried with {}?</source>
        <translation>Wie bald lässt sich ein Strom von Ereignissen mit {} abfragen?</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is followed by a name and a key, as in {}.NAME.{}</source>
        <translation>auf „{}“ folgen ein Name und ein Schlüssel, wie in {}.NAME.{}</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Why this type</source>
        <translation>Warum dieser Typ</translation>
    </message>
    <message>
        <source>Use the tuned plan</source>
        <translation>Optimierten Plan verwenden</translation>
    </message>
    <message>
        <source>Keep the plan</source>
        <translation>Plan behalten</translation>
    </message>
    <message>
        <source>Each try is a run in the history.</source>
        <translation>Jeder Versuch ist ein Lauf im Verlauf.</translation>
    </message>
    <message>
        <source>What the history calls the plan.</source>
        <translation>Wie der Plan im Verlauf heißt.</translation>
    </message>
    <message>
        <source>Rounds of each step that don&apos;t count, at the start of each [trial](method.md#trials).</source>
        <translation>Runden jedes Schritts, die nicht zählen, am Anfang jedes Versuchs.</translation>
    </message>
    <message>
        <source>Measured rounds of each step, in all.</source>
        <translation>Gemessene Runden jedes Schritts, insgesamt.</translation>
    </message>
    <message>
        <source>The most fresh processes for a set-up at one scale, unless there is a `budget`. An interval takes three.</source>
        <translation>Die Höchstzahl frischer Prozesse für einen Aufbau auf einer Stufe, sofern es kein `budget` gibt. Ein Intervall braucht drei.</translation>
    </message>
    <message>
        <source>In place of `repetitions`: the seconds that each scale may take to [settle its ranking](method.md#when-a-run-ends).</source>
        <translation>Anstelle von `repetitions`: die Sekunden, die jede Stufe brauchen darf, bis ihre Rangfolge feststeht.</translation>
    </message>
    <message>
        <source>Seconds for an engine to start, and to load and index a graph or one table.</source>
        <translation>Sekunden, in denen eine Engine starten und einen Graphen oder eine Tabelle laden und indizieren muss.</translation>
    </message>
    <message>
        <source>In place of the plan&apos;s, and outside its sweep.</source>
        <translation>Anstelle des Werts im Plan und außerhalb seiner Reihe.</translation>
    </message>
    <message>
        <source>In place of the plan&apos;s.</source>
        <translation>Anstelle des Werts im Plan.</translation>
    </message>
    <message>
        <source>An [installed](engines.md#installing) version other than the pinned one.</source>
        <translation>Eine andere installierte Version als die festgelegte.</translation>
    </message>
    <message>
        <source>A libpq connection string, for [your own server](engines.md#postgresql).</source>
        <translation>Ein Verbindungstext von libpq, für Ihren eigenen Server.</translation>
    </message>
    <message>
        <source>A [worker](workers.md) or [a system in a stream](stream-systems.md), with its arguments: a list, or one text that is split at spaces.</source>
        <translation>Ein Worker oder ein System in einem Strom, mit seinen Argumenten: eine Liste oder ein Text, der an Leerzeichen geteilt wird.</translation>
    </message>
    <message>
        <source>Where the command runs; by default, in the plan&apos;s folder.</source>
        <translation>Wo der Befehl läuft; standardmäßig im Ordner des Plans.</translation>
    </message>
    <message>
        <source>A [file](engines.md#sql-files) whose sections replace the engine&apos;s own, in all suites but `sql`.</source>
        <translation>Eine Datei, deren Abschnitte die der Engine ersetzen, in allen Suiten außer `sql`.</translation>
    </message>
    <message>
        <source>[How it writes](changes.md#modes).</source>
        <translation>Wie er schreibt.</translation>
    </message>
    <message>
        <source>A column to partition the table by.</source>
        <translation>Eine Spalte, nach der die Tabelle partitioniert wird.</translation>
    </message>
    <message>
        <source>How Hudi finds a key&apos;s row.</source>
        <translation>Wie Hudi die Zeile eines Schlüssels findet.</translation>
    </message>
    <message>
        <source>How Hudi inserts.</source>
        <translation>Wie Hudi einfügt.</translation>
    </message>
    <message>
        <source>[How many](lakehouses.md#formats). Only a `sql` plan also has this key at its top.</source>
        <translation>Wie viele. Nur ein `sql`-Plan hat diesen Schlüssel auch auf oberster Ebene.</translation>
    </message>
    <message>
        <source>[Your cluster](lakehouses.md#spark).</source>
        <translation>Ihr Cluster.</translation>
    </message>
    <message>
        <source>Your name on that server.</source>
        <translation>Ihr Name auf diesem Server.</translation>
    </message>
    <message>
        <source>That user&apos;s password.</source>
        <translation>Das Passwort dieses Benutzers.</translation>
    </message>
    <message>
        <source>A token in place of the password.</source>
        <translation>Ein Token anstelle des Passworts.</translation>
    </message>
    <message>
        <source>The file of a certificate to trust.</source>
        <translation>Die Datei eines Zertifikats, dem zu vertrauen ist.</translation>
    </message>
    <message>
        <source>A token for a REST catalog.</source>
        <translation>Ein Token für einen REST-Katalog.</translation>
    </message>
    <message>
        <source>The folder or S3 address of the tables.</source>
        <translation>Der Ordner oder die S3-Adresse der Tabellen.</translation>
    </message>
    <message>
        <source>An S3 server other than Amazon&apos;s.</source>
        <translation>Ein anderer S3-Server als der von Amazon.</translation>
    </message>
    <message>
        <source>The bucket&apos;s region.</source>
        <translation>Die Region des Buckets.</translation>
    </message>
    <message>
        <source>A schema of [tables that are there already](sql.md#tables-that-are-there-already).</source>
        <translation>Ein Schema mit Tabellen, die schon da sind.</translation>
    </message>
    <message>
        <source>A database file with such tables.</source>
        <translation>Eine Datenbankdatei mit solchen Tabellen.</translation>
    </message>
    <message>
        <source>[How it keeps each table](#a-layout), as in `layout.orders.sort_by = [&quot;day&quot;]`.</source>
        <translation>Wie er jede Tabelle ablegt, etwa `layout.orders.sort_by = [&quot;day&quot;]`.</translation>
    </message>
    <message>
        <source>[SQL to run after the load](tuning.md#anything-else), as one text or a list of statements.</source>
        <translation>SQL, das nach dem Laden läuft, als ein Text oder als Liste von Anweisungen.</translation>
    </message>
    <message>
        <source>`price.per_hour`, `price.per_tb_scanned` and `price.per_gb_month`, for [the cost](cost.md).</source>
        <translation>`price.per_hour`, `price.per_tb_scanned` und `price.per_gb_month`, für die Kosten.</translation>
    </message>
    <message>
        <source>A table of [the engine&apos;s own options](engines.md#how-each-is-set-up), such as `settings.work_mem = &quot;1GB&quot;`.</source>
        <translation>Eine Tabelle mit Optionen der Engine selbst, etwa `settings.work_mem = &quot;1GB&quot;`.</translation>
    </message>
    <message>
        <source>A table of variables for the command, such as `environment.DB_PASSWORD = &quot;${{DB_PASSWORD}}&quot;`. Pass [secrets](engines.md#secrets) this way.</source>
        <translation>Eine Tabelle mit Variablen für den Befehl, etwa `environment.DB_PASSWORD = &quot;${{DB_PASSWORD}}&quot;`. Übergeben Sie Geheimnisse auf diesem Weg.</translation>
    </message>
    <message>
        <source>Whether the first row names the columns.</source>
        <translation>Ob die erste Zeile die Spalten benennt.</translation>
    </message>
    <message>
        <source>The sheet of an Excel workbook.</source>
        <translation>Das Blatt einer Excel-Arbeitsmappe.</translation>
    </message>
    <message>
        <source>Such as `&quot;Shift_JIS&quot;` or `&quot;windows-1251&quot;`.</source>
        <translation>Etwa `&quot;Shift_JIS&quot;` oder `&quot;windows-1251&quot;`.</translation>
    </message>
    <message>
        <source>One character, such as `&quot;;&quot;` or `&quot;\t&quot;`; `&quot;\n&quot;` for a file with one column.</source>
        <translation>Ein Zeichen, etwa `&quot;;&quot;` oder `&quot;\t&quot;`; ein Zeilenende für eine Datei mit einer Spalte.</translation>
    </message>
    <message>
        <source>`false` if a `&quot;` at the start of a field is part of its text.</source>
        <translation>`false`, wenn ein `&quot;` am Anfang eines Felds zu seinem Text gehört.</translation>
    </message>
    <message>
        <source>Where a backslash is an escape: nowhere, as `\&quot;` within quotes, or also as `\t` and `\n` in any field.</source>
        <translation>Wo ein Backslash maskiert: nirgends, als `\&quot;` in Anführungszeichen oder auch als Tabulator und Zeilenende in jedem Feld.</translation>
    </message>
    <message>
        <source>The number of lines above the table.</source>
        <translation>Die Zahl der Zeilen über der Tabelle.</translation>
    </message>
    <message>
        <source>The number of rows below the table, without empty ones.</source>
        <translation>Die Zahl der Zeilen unter der Tabelle, ohne leere.</translation>
    </message>
    <message>
        <source>The texts that mean NULL in every column, such as `[&quot;NA&quot;, &quot;-&quot;]`.</source>
        <translation>Die Texte, die in jeder Spalte NULL bedeuten, etwa `[&quot;NA&quot;, &quot;-&quot;]`.</translation>
    </message>
    <message>
        <source>The other one may group thousands.</source>
        <translation>Das andere darf Tausender gruppieren.</translation>
    </message>
    <message>
        <source>Whether 01/02/03 has the day, the month or the year first.</source>
        <translation>Ob in 01/02/03 der Tag, der Monat oder das Jahr vorn steht.</translation>
    </message>
    <message>
        <source>A pattern of `strptime` for a column&apos;s dates, as in `formats.day = &quot;%d%m%Y&quot;`.</source>
        <translation>Ein Muster von `strptime` für die Daten einer Spalte, etwa `formats.day = &quot;%d%m%Y&quot;`.</translation>
    </message>
    <message>
        <source>Which of the dataset&apos;s tables to change.</source>
        <translation>Welche Tabelle des Datensatzes geändert wird.</translation>
    </message>
    <message>
        <source>The column or columns that tell your table&apos;s rows apart.</source>
        <translation>Die Spalte oder Spalten, die die Zeilen Ihrer Tabelle unterscheiden.</translation>
    </message>
    <message>
        <source>How many the generated table has.</source>
        <translation>Wie viele die erzeugte Tabelle hat.</translation>
    </message>
    <message>
        <source>Whole percents of the rows; one update for each.</source>
        <translation>Ganze Prozent der Zeilen; eine Änderung für jeden Wert.</translation>
    </message>
    <message>
        <source>Whole percents of the rows; one delete for each.</source>
        <translation>Ganze Prozent der Zeilen; eine Löschung für jeden Wert.</translation>
    </message>
    <message>
        <source>How many batches of changes each case has.</source>
        <translation>Wie viele Stapel von Änderungen jeder Fall hat.</translation>
    </message>
    <message>
        <source>The percent of the keys that a round changes. Those that are not new, deleted or hot are updated once.</source>
        <translation>Wie viel Prozent der Schlüssel eine Runde ändert. Was weder neu noch gelöscht noch heiß ist, wird einmal geändert.</translation>
    </message>
    <message>
        <source>The whole percent of those keys that are new. A share above 0 is at least one key.</source>
        <translation>Wie viel ganze Prozent dieser Schlüssel neu sind. Ein Anteil über 0 ist mindestens ein Schlüssel.</translation>
    </message>
    <message>
        <source>The whole percent of those keys that are deleted.</source>
        <translation>Wie viel ganze Prozent dieser Schlüssel gelöscht werden.</translation>
    </message>
    <message>
        <source>How often a hot key changes in a round.</source>
        <translation>Wie oft sich ein heißer Schlüssel in einer Runde ändert.</translation>
    </message>
    <message>
        <source>How many keys are looked up after each round.</source>
        <translation>Wie viele Schlüssel nach jeder Runde nachgeschlagen werden.</translation>
    </message>
    <message>
        <source>The generated table&apos;s width in the case `columns`.</source>
        <translation>Die Breite der erzeugten Tabelle im Fall `columns`.</translation>
    </message>
    <message>
        <source>The names of the columns that change in that case.</source>
        <translation>Die Namen der Spalten, die sich in diesem Fall ändern.</translation>
    </message>
    <message>
        <source>It is chosen once, at the largest scale, and recorded.</source>
        <translation>Er wird einmal gewählt, auf der größten Stufe, und festgehalten.</translation>
    </message>
    <message>
        <source>Keeps the radius even where it is costly.</source>
        <translation>Behält den Radius, auch wo er teuer ist.</translation>
    </message>
    <message>
        <source>How many answers a query asks for.</source>
        <translation>Wie viele Antworten eine Anfrage verlangt.</translation>
    </message>
    <message>
        <source>Whether an answer must have every keyword.</source>
        <translation>Ob eine Antwort jedes Stichwort enthalten muss.</translation>
    </message>
    <message>
        <source>Files and folders of [tables](tables.md).</source>
        <translation>Dateien und Ordner mit Tabellen.</translation>
    </message>
    <message>
        <source>For each table with a key, where [the format](lakehouses.md#formats) has them; 0 for none.</source>
        <translation>Für jede Tabelle mit Schlüssel, wo das Format sie hat; 0 für keine.</translation>
    </message>
    <message>
        <source>With `false`, the tables get no index or buckets from their [keys and schema](sql.md#tables).</source>
        <translation>Mit `false` erhalten die Tabellen aus ihren Schlüsseln und ihrem Schema weder Index noch Buckets.</translation>
    </message>
    <message>
        <source>Numbers of queries a second that [arrive on a schedule](concurrency.md#a-fixed-rate), however long the answers take.</source>
        <translation>Zahlen von Anfragen je Sekunde, die nach Zeitplan eintreffen, wie lange die Antworten auch dauern.</translation>
    </message>
    <message>
        <source>The least seconds for one round with `clients` or `rates`.</source>
        <translation>Die Mindestzahl an Sekunden für eine Runde mit `clients` oder `rates`.</translation>
    </message>
    <message>
        <source>How often all the queries run in a month, for [its cost](cost.md).</source>
        <translation>Wie oft alle Anfragen in einem Monat laufen, für dessen Kosten.</translation>
    </message>
    <message>
        <source>The folder of [`.sql` files](sql.md#queries).</source>
        <translation>Der Ordner der `.sql`-Dateien.</translation>
    </message>
    <message>
        <source>The names of those to run. `3` names `q3` and `q03` too.</source>
        <translation>Die Namen derer, die laufen sollen. `3` nennt auch `q3` und `q03`.</translation>
    </message>
    <message>
        <source>How much each query counts in [the ranking](method.md#ranking), as in `weights.q3 = 10`.</source>
        <translation>Wie viel jede Anfrage in der Rangfolge zählt, etwa `weights.q3 = 10`.</translation>
    </message>
    <message>
        <source>With how many sets of values a query with parameters is asked.</source>
        <translation>Mit wie vielen Wertesätzen eine Anfrage mit Parametern gestellt wird.</translation>
    </message>
    <message>
        <source>That interval in events, in place of `every`.</source>
        <translation>Dieser Abstand in Ereignissen, anstelle von `every`.</translation>
    </message>
    <message>
        <source>How far back the queries look.</source>
        <translation>Wie weit die Anfragen zurückblicken.</translation>
    </message>
    <message>
        <source>The names of the queries to send.</source>
        <translation>Die Namen der zu sendenden Anfragen.</translation>
    </message>
    <message>
        <source>Seconds of a measured stream.</source>
        <translation>Sekunden eines gemessenen Stroms.</translation>
    </message>
    <message>
        <source>Seconds of a warm-up stream.</source>
        <translation>Sekunden eines Stroms zum Aufwärmen.</translation>
    </message>
    <message>
        <source>Seconds between commits.</source>
        <translation>Sekunden zwischen zwei Commits.</translation>
    </message>
    <message>
        <source>A search ends within this percent of the highest rate.</source>
        <translation>Eine Suche endet, wenn sie der höchsten Rate auf so viel Prozent nahe ist.</translation>
    </message>
    <message>
        <source>The size of the dimension tables. At 1, they have 30,000 customers, 2,000 suppliers and 200,000 parts.</source>
        <translation>Die Größe der Dimensionstabellen. Bei 1 haben sie 30.000 Kunden, 2.000 Lieferanten und 200.000 Teile.</translation>
    </message>
    <message>
        <source>A folder for each row&apos;s times. Each stream gets a new file there.</source>
        <translation>Ein Ordner für die Zeiten jeder Zeile. Jeder Strom erhält dort eine neue Datei.</translation>
    </message>
    <message>
        <source>The percent of the events that update an order.</source>
        <translation>Wie viel Prozent der Ereignisse eine Bestellung ändern.</translation>
    </message>
    <message>
        <source>The percent that cancel one. The other events create orders, and must be more than these.</source>
        <translation>Wie viel Prozent eine stornieren. Die übrigen Ereignisse legen Bestellungen an und müssen mehr sein als diese.</translation>
    </message>
    <message>
        <source>The percent of the updates that remove an item.</source>
        <translation>Wie viel Prozent der Änderungen einen Posten entfernen.</translation>
    </message>
    <message>
        <source>A new order&apos;s items on average, up to 8.</source>
        <translation>Die Posten einer neuen Bestellung im Mittel, bis zu 8.</translation>
    </message>
    <message>
        <source>Your Kafka brokers as `host:port`, with commas between several.</source>
        <translation>Ihre Kafka-Broker als `host:port`, mehrere durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>The partitions of the topics; 0 is one a core. Spark and Flink read a partition on one thread.</source>
        <translation>Die Partitionen der Topics; 0 ist eine je Kern. Spark und Flink lesen eine Partition mit einem Thread.</translation>
    </message>
    <message>
        <source>The replicas of each partition.</source>
        <translation>Die Replikate jeder Partition.</translation>
    </message>
    <message>
        <source>the queries</source>
        <translation>die Anfragen</translation>
    </message>
    <message>
        <source>This holds for {}.</source>
        <translation>Das gilt für {}.</translation>
    </message>
    <message>
        <source>no file can have the name &apos;{}&apos;; give the query another</source>
        <translation>keine Datei kann „{}“ heißen; geben Sie der Anfrage einen anderen Namen</translation>
    </message>
    <message>
        <source>This plan runs the programs, settings and SQL below with your rights. If the run came from someone else, read them first.</source>
        <translation>Dieser Plan führt die folgenden Programme, Einstellungen und SQL-Anweisungen mit Ihren Rechten aus. Stammt der Lauf von jemand anderem, lesen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>How fast do the queries derived from {} run with {}?</source>
        <translation>Wie schnell laufen die von {} abgeleiteten Anfragen mit {}?</translation>
    </message>
    <message>
        <source>a ClickHouse server keeps its own version and tables, so it takes no &apos;version&apos;, &apos;format&apos; or &apos;tables_of&apos;</source>
        <translation>ein ClickHouse-Server hat seine eigene Version und eigene Tabellen und nimmt daher weder „version“ noch „format“ oder „tables_of“</translation>
    </message>
    <message>
        <source>ClickHouse answers keyword tasks only embedded, and from its own tables</source>
        <translation>ClickHouse beantwortet Stichwortaufgaben nur eingebettet und aus eigenen Tabellen</translation>
    </message>
    <message>
        <source>clickhouse compresses with zstd, or by default with LZ4</source>
        <translation>clickhouse komprimiert mit zstd oder standardmäßig mit LZ4</translation>
    </message>
    <message>
        <source>the table &apos;{}&apos; has no metadata file</source>
        <translation>die Tabelle „{}“ hat keine Metadatendatei</translation>
    </message>
    <message>
        <source>only its &apos;catalog&apos; knows which of these holds for the table &apos;{}&apos;: {}</source>
        <translation>nur ihr „catalog“ weiß, welche davon für die Tabelle „{}“ gilt: {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is only for a REST catalog</source>
        <translation>„{}“ gilt nur für einen REST-Katalog</translation>
    </message>
    <message>
        <source>{} needs the key &apos;{}&apos;</source>
        <translation>{} braucht den Schlüssel „{}“</translation>
    </message>
    <message>
        <source>a password or token is sent to another machine only over TLS</source>
        <translation>ein Passwort oder Token geht nur über TLS an einen anderen Rechner</translation>
    </message>
    <message>
        <source>the schema &apos;{}&apos; has no {} table</source>
        <translation>das Schema „{}“ hat keine Tabelle im Format {}</translation>
    </message>
    <message>
        <source>{} finds tables through Iceberg&apos;s REST and JDBC catalogs, or else in a &apos;warehouse&apos; folder</source>
        <translation>{} findet Tabellen über Icebergs REST- und JDBC-Kataloge oder in einem „warehouse“-Ordner</translation>
    </message>
    <message>
        <source>DuckDB answers keyword tasks only from its own tables</source>
        <translation>DuckDB beantwortet Stichwortaufgaben nur aus eigenen Tabellen</translation>
    </message>
    <message>
        <source>write the &apos;address&apos; as mysql://HOST:PORT</source>
        <translation>schreiben Sie die „address“ als mysql://HOST:PORT</translation>
    </message>
    <message>
        <source>{}; name a &apos;certificate&apos; to trust, or do without TLS by mysql+plain://</source>
        <translation>{}; nennen Sie ein „certificate“, dem zu vertrauen ist, oder verzichten Sie mit mysql+plain:// auf TLS</translation>
    </message>
    <message>
        <source>Limno can&apos;t take this setting back</source>
        <translation>Limno kann diese Einstellung nicht zurücknehmen</translation>
    </message>
    <message>
        <source>the Stream Load has failed ({}): {}</source>
        <translation>der Stream Load ist fehlgeschlagen ({}): {}</translation>
    </message>
    <message>
        <source>Trino reads a Hudi table with partitions or nested columns only through a Hive &apos;catalog&apos;</source>
        <translation>Trino liest eine Hudi-Tabelle mit Partitionen oder verschachtelten Spalten nur über einen Hive-„catalog“</translation>
    </message>
    <message>
        <source>Trino {} comes without the plugin {}</source>
        <translation>Trino {} kommt ohne das Plugin {}</translation>
    </message>
    <message>
        <source>the format {} works only with a Hive catalog (thrift://…), or on a private server with none</source>
        <translation>das Format {} geht nur mit einem Hive-Katalog (thrift://…) oder auf einem privaten Server ohne Katalog</translation>
    </message>
    <message>
        <source>Trino answers keyword tasks only from Iceberg tables</source>
        <translation>Trino beantwortet Stichwortaufgaben nur aus Iceberg-Tabellen</translation>
    </message>
    <message>
        <source>Iceberg and Delta tables are found by &apos;warehouse&apos; and &apos;schema&apos;, and not by &apos;database&apos;</source>
        <translation>Iceberg- und Delta-Tabellen werden über „warehouse“ und „schema“ gefunden, nicht über „database“</translation>
    </message>
    <message>
        <source>&apos;{}&apos; goes only with the formats iceberg and delta</source>
        <translation>„{}“ geht nur mit den Formaten iceberg und delta</translation>
    </message>
    <message>
        <source>{} to {}</source>
        <translation>{} bis {}</translation>
    </message>
    <message>
        <source>it needs Java {}, on the PATH or in JAVA_HOME</source>
        <translation>es braucht Java {}, im PATH oder in JAVA_HOME</translation>
    </message>
    <message>
        <source>it needs Java {}, but {} is Java {}; set JAVA_HOME to another</source>
        <translation>es braucht Java {}, aber {} ist Java {}; setzen Sie JAVA_HOME auf ein anderes</translation>
    </message>
    <message>
        <source>[Your server](servers.md).</source>
        <translation>Ihr Server.</translation>
    </message>
    <message>
        <source>The name or the library of [an ADBC driver](servers.md#adbc).</source>
        <translation>Der Name oder die Bibliothek eines ADBC-Treibers.</translation>
    </message>
    <message>
        <source>ADBC driver</source>
        <translation>ADBC-Treiber</translation>
    </message>
    <message>
        <source>The SQL that the server behind an ADBC driver speaks.</source>
        <translation>Das SQL, das der Server hinter einem ADBC-Treiber spricht.</translation>
    </message>
    <message>
        <source>With `inserts`, an ADBC driver&apos;s bulk ingest is not tried.</source>
        <translation>Mit `inserts` wird das Massenladen eines ADBC-Treibers nicht versucht.</translation>
    </message>
    <message>
        <source>Where StarRocks takes [a Stream Load](servers.md#mysql-and-starrocks).</source>
        <translation>Wo StarRocks einen Stream Load annimmt.</translation>
    </message>
    <message>
        <source>Address for loads</source>
        <translation>Adresse zum Laden</translation>
    </message>
    <message>
        <source>The address of [your lake&apos;s catalog](lake-tables.md#catalog-and-warehouse).</source>
        <translation>Die Adresse des Katalogs Ihres Lakes.</translation>
    </message>
    <message>
        <source>That catalog&apos;s name; for Snowflake the database, and for BigQuery the project.</source>
        <translation>Der Name dieses Katalogs; bei Snowflake die Datenbank und bei BigQuery das Projekt.</translation>
    </message>
    <message>
        <source>An OAuth client for a REST catalog, as `ID:SECRET`.</source>
        <translation>Ein OAuth-Client für einen REST-Katalog, als `ID:SECRET`.</translation>
    </message>
    <message>
        <source>Catalog client</source>
        <translation>Client des Katalogs</translation>
    </message>
    <message>
        <source>The scope that this client asks for.</source>
        <translation>Der Scope, den dieser Client verlangt.</translation>
    </message>
    <message>
        <source>Client&apos;s scope</source>
        <translation>Scope des Clients</translation>
    </message>
    <message>
        <source>Where this client gets its token, if not from the catalog.</source>
        <translation>Wo dieser Client sein Token erhält, wenn nicht vom Katalog.</translation>
    </message>
    <message>
        <source>Client&apos;s token address</source>
        <translation>Token-Adresse des Clients</translation>
    </message>
    <message>
        <source>The name by which a REST catalog knows the warehouse.</source>
        <translation>Der Name, unter dem ein REST-Katalog das Warehouse kennt.</translation>
    </message>
    <message>
        <source>Warehouse name</source>
        <translation>Name des Warehouse</translation>
    </message>
    <message>
        <source>The set-up [whose tables it queries](lake-tables.md#one-table-many-engines).</source>
        <translation>Der Aufbau, dessen Tabellen er abfragt.</translation>
    </message>
    <message>
        <source>{} runs on a server of yours, so it needs a [[setup]] that names that</source>
        <translation>{} läuft auf einem Ihrer Server und braucht daher ein [[setup]], das ihn nennt</translation>
    </message>
    <message>
        <source>for your own server</source>
        <translation>für Ihren eigenen Server</translation>
    </message>
    <message>
        <source>protocol tested, not yet run against {}</source>
        <translation>Protokoll getestet, noch nicht gegen {} gelaufen</translation>
    </message>
    <message>
        <source>Read by</source>
        <translation>Gelesen von</translation>
    </message>
    <message>
        <source>Written by</source>
        <translation>Geschrieben von</translation>
    </message>
    <message>
        <source>the set-up &apos;{}&apos; takes the tables of &apos;{}&apos;, but the plan has no set-up of that name that loads Iceberg, Delta or Hudi tables</source>
        <translation>der Aufbau „{}“ nimmt die Tabellen von „{}“, aber der Plan hat keinen Aufbau dieses Namens, der Iceberg-, Delta- oder Hudi-Tabellen lädt</translation>
    </message>
    <message>
        <source>the set-up &apos;{}&apos; can&apos;t read the {} tables of &apos;{}&apos;</source>
        <translation>der Aufbau „{}“ kann die {}-Tabellen von „{}“ nicht lesen</translation>
    </message>
    <message>
        <source>the system&apos;s SQLite was built without FTS5</source>
        <translation>das SQLite des Systems wurde ohne FTS5 gebaut</translation>
    </message>
    <message>
        <source>on a sample</source>
        <translation>an einer Stichprobe</translation>
    </message>
    <message>
        <source>at scale {}, each region of an answer of rank was checked, but only a sample of the others was searched for better ones; a longer check_timeout checks more</source>
        <translation>bei Stufe {} wurde jede Region einer Antwort von rank geprüft, aber nur in einer Stichprobe der übrigen nach besseren gesucht; ein längeres check_timeout prüft mehr</translation>
    </message>
    <message>
        <source>checked on a sample</source>
        <translation>an einer Stichprobe geprüft</translation>
    </message>
    <message>
        <source>No answer was found wrong, but for {} of {} only a sample of the regions was searched for better ones.</source>
        <translation>Keine Antwort war falsch, aber bei {} von {} wurde nur in einer Stichprobe der Regionen nach besseren gesucht.</translation>
    </message>
    <message>
        <source>Limno writes to this engine through one session only</source>
        <translation>Limno schreibt in diese Engine nur über eine Sitzung</translation>
    </message>
    <message>
        <source>ClickHouse takes changes only in its own tables</source>
        <translation>ClickHouse nimmt Änderungen nur in seinen eigenen Tabellen an</translation>
    </message>
    <message>
        <source>the SQL of {} has no section &apos;{}&apos;</source>
        <translation>das SQL von {} hat keinen Abschnitt &apos;{}&apos;</translation>
    </message>
    <message>
        <source>Limno can&apos;t check lists or maps in {}</source>
        <translation>Limno kann Listen und Maps in {} nicht prüfen</translation>
    </message>
    <message>
        <source>Limno changes only tables of its own, so &apos;{}&apos; can&apos;t be used</source>
        <translation>Limno ändert nur eigene Tabellen, daher ist &apos;{}&apos; nicht möglich</translation>
    </message>
    <message>
        <source>&apos;cluster_by&apos; needs &apos;compact_every&apos; or &apos;compact_above_files&apos;, which say when</source>
        <translation>&apos;cluster_by&apos; braucht &apos;compact_every&apos; oder &apos;compact_above_files&apos;, die den Zeitpunkt nennen</translation>
    </message>
    <message>
        <source>{} has no mode but its own and &apos;{}&apos;</source>
        <translation>{} hat nur seinen eigenen Modus und &apos;{}&apos;</translation>
    </message>
    <message>
        <source>{} has no mode but its own</source>
        <translation>{} hat nur seinen eigenen Modus</translation>
    </message>
    <message>
        <source>{} changes only a table in Limno&apos;s own folder, so &apos;{}&apos; can&apos;t be used</source>
        <translation>{} ändert nur eine Tabelle in Limnos eigenem Ordner, daher ist &apos;{}&apos; nicht möglich</translation>
    </message>
    <message>
        <source>the answer has no whole number in column {}</source>
        <translation>die Antwort hat in Spalte {} keine ganze Zahl</translation>
    </message>
    <message>
        <source>a deferred merge keeps whole rows, so it takes no changes to a few columns</source>
        <translation>ein aufgeschobener Merge hält ganze Zeilen und nimmt daher keine Änderungen weniger Spalten an</translation>
    </message>
    <message>
        <source>Limno keeps no materialized view over a deferred merge</source>
        <translation>Limno führt über einem aufgeschobenen Merge keine materialisierte Sicht</translation>
    </message>
    <message>
        <source>Limno does not change the schema under a deferred merge</source>
        <translation>Limno ändert das Schema unter einem aufgeschobenen Merge nicht</translation>
    </message>
    <message>
        <source>the two tables of a deferred merge have no version in common</source>
        <translation>die zwei Tabellen eines aufgeschobenen Merge haben keine gemeinsame Version</translation>
    </message>
    <message>
        <source>the table has no version</source>
        <translation>die Tabelle hat keine Version</translation>
    </message>
    <message>
        <source>Limno has no SQL for changes in the dialect {}, so the set-up needs a file of its own as &apos;sql&apos;</source>
        <translation>Limno hat kein SQL für Änderungen im Dialekt {}, daher braucht der Aufbau eine eigene Datei als &apos;sql&apos;</translation>
    </message>
    <message>
        <source>Limno gives {} no lists, maps, structs or bytes</source>
        <translation>Limno gibt {} keine Listen, Maps, Strukturen oder Bytes</translation>
    </message>
    <message>
        <source>DuckDB can&apos;t update a Delta table; the engine deltalake can</source>
        <translation>DuckDB kann eine Delta-Tabelle nicht ändern; die Engine deltalake kann es</translation>
    </message>
    <message>
        <source>DuckDB takes changes in the formats ducklake and iceberg</source>
        <translation>DuckDB nimmt Änderungen in den Formaten ducklake und iceberg an</translation>
    </message>
    <message>
        <source>the column &apos;{}&apos; has &apos;{}&apos;, but the changes suite takes only the years 1 to 9999</source>
        <translation>die Spalte &apos;{}&apos; enthält &apos;{}&apos;, aber die Suite changes nimmt nur die Jahre 1 bis 9999</translation>
    </message>
    <message>
        <source>the query &apos;{}&apos;</source>
        <translation>die Anfrage &apos;{}&apos;</translation>
    </message>
    <message>
        <source>In the mode `deferred`, how many batches are [merged at once](changes.md#the-deferred-merge).</source>
        <translation>Wie viele Stapel im Modus `deferred` [auf einmal eingearbeitet werden](changes.md#the-deferred-merge).</translation>
    </message>
    <message>
        <source>Merge every (rounds)</source>
        <translation>Merge alle (Runden)</translation>
    </message>
    <message>
        <source>[Compacts the table](ageing.md#maintenance) after every so many rounds.</source>
        <translation>[Kompaktiert die Tabelle](ageing.md#maintenance) nach jeweils so vielen Runden.</translation>
    </message>
    <message>
        <source>Compact every (rounds)</source>
        <translation>Kompaktieren alle (Runden)</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Compacts it after a round that leaves it with more data and delete files than this.</source>
        <translation>Kompaktiert sie nach einer Runde, die mehr Daten- und Löschdateien hinterlässt.</translation>
    </message>
    <message>
        <source>Compact above (files)</source>
        <translation>Kompaktieren ab (Dateien)</translation>
    </message>
    <message>
        <source>A column that those compactions sort or cluster the rows by.</source>
        <translation>Eine Spalte, nach der diese Kompaktierungen die Zeilen sortieren oder clustern.</translation>
    </message>
    <message>
        <source>Cluster by</source>
        <translation>Clustern nach</translation>
    </message>
    <message>
        <source>Removes all old versions after every so many rounds.</source>
        <translation>Entfernt alle alten Versionen nach jeweils so vielen Runden.</translation>
    </message>
    <message>
        <source>Expire every (rounds)</source>
        <translation>Verfallen lassen alle (Runden)</translation>
    </message>
    <message>
        <source>Removes them after a round that leaves more than this share of the data&apos;s bytes unused.</source>
        <translation>Entfernt sie nach einer Runde, nach der mehr als dieser Anteil der Daten ungenutzt ist.</translation>
    </message>
    <message>
        <source>Expire above (% unused)</source>
        <translation>Verfallen lassen ab (% ungenutzt)</translation>
    </message>
    <message>
        <source>Removes the files that no version names, after every so many rounds.</source>
        <translation>Entfernt nach jeweils so vielen Runden die Dateien, die zu keiner Version gehören.</translation>
    </message>
    <message>
        <source>Remove orphans every (rounds)</source>
        <translation>Verwaiste entfernen alle (Runden)</translation>
    </message>
    <message>
        <source>A column to keep [a secondary index](ageing.md#indexes-and-views) on.</source>
        <translation>Eine Spalte, auf der [ein Sekundärindex](ageing.md#indexes-and-views) geführt wird.</translation>
    </message>
    <message>
        <source>Secondary index on</source>
        <translation>Sekundärindex auf</translation>
    </message>
    <message>
        <source>A column by which a materialized view groups the rows.</source>
        <translation>Eine Spalte, nach der eine materialisierte Sicht die Zeilen gruppiert.</translation>
    </message>
    <message>
        <source>Materialized view by</source>
        <translation>Materialisierte Sicht nach</translation>
    </message>
    <message>
        <source>Refreshes that view after every so many rounds, unless it is incremental.</source>
        <translation>Aktualisiert diese Sicht nach jeweils so vielen Runden, sofern sie nicht inkrementell ist.</translation>
    </message>
    <message>
        <source>Refresh every (rounds)</source>
        <translation>Aktualisieren alle (Runden)</translation>
    </message>
    <message>
        <source>{} takes no changes from Limno</source>
        <translation>{} nimmt von Limno keine Änderungen an</translation>
    </message>
    <message>
        <source>every commit succeeded, but an update was lost: {}</source>
        <translation>jeder Commit gelang, aber eine Änderung ging verloren: {}</translation>
    </message>
    <message>
        <source>Limno can&apos;t see the moment at which a server commits</source>
        <translation>Limno kann nicht sehen, wann ein Server seinen Commit ausführt</translation>
    </message>
    <message>
        <source>{}; a possible cause: {}</source>
        <translation>{}; eine mögliche Ursache: {}</translation>
    </message>
    <message>
        <source>How many [readers](scenarios.md#readers) scan the table while it is written and compacted.</source>
        <translation>Wie viele [Leser](scenarios.md#readers) die Tabelle lesen, während sie geschrieben und kompaktiert wird.</translation>
    </message>
    <message>
        <source>How many [writers](scenarios.md#writers) update it at once.</source>
        <translation>Wie viele [Schreiber](scenarios.md#writers) sie zugleich ändern.</translation>
    </message>
    <message>
        <source>Writers at once</source>
        <translation>Schreiber zugleich</translation>
    </message>
    <message>
        <source>Reads the table as it was after earlier rounds.</source>
        <translation>Liest die Tabelle, wie sie nach früheren Runden war.</translation>
    </message>
    <message>
        <source>Travel in time</source>
        <translation>Zeitreise</translation>
    </message>
    <message>
        <source>Adds a column and renames one, between rounds.</source>
        <translation>Fügt zwischen den Runden eine Spalte hinzu und benennt eine um.</translation>
    </message>
    <message>
        <source>Add and rename a column</source>
        <translation>Spalte hinzufügen und umbenennen</translation>
    </message>
    <message>
        <source>Kills the writer while it writes, and while it commits.</source>
        <translation>Beendet den Schreiber hart, während er schreibt und während seines Commits.</translation>
    </message>
    <message>
        <source>Kill the writer</source>
        <translation>Schreiber hart beenden</translation>
    </message>
    <message>
        <source>How many batches each writer has beside readers, beside other writers, and before time travel.</source>
        <translation>Wie viele Stapel jeder Schreiber neben Lesern, neben anderen Schreibern und vor der Zeitreise hat.</translation>
    </message>
    <message>
        <source>Rounds of each</source>
        <translation>Runden je Szenario</translation>
    </message>
    <message>
        <source>[Your queries](ageing.md#your-queries), which are asked after each round of whole rows.</source>
        <translation>[Ihre Anfragen](ageing.md#your-queries), die nach jeder Runde ganzer Zeilen gestellt werden.</translation>
    </message>
    <message>
        <source>Files with more of them, or folders of `.sql` files.</source>
        <translation>Dateien mit weiteren, oder Ordner mit `.sql`-Dateien.</translation>
    </message>
    <message>
        <source>Your mix: how often each read happens in a round. Each is measured once, and counts this often in [the cost](ageing.md#which-policy-costs-least).</source>
        <translation>Ihre Mischung: wie oft jeder Lesezugriff in einer Runde vorkommt. Jeder wird einmal gemessen und zählt so oft in [den Kosten](ageing.md#which-policy-costs-least).</translation>
    </message>
    <message>
        <source>Reads per round</source>
        <translation>Lesezugriffe je Runde</translation>
    </message>
    <message>
        <source>A write for a scenario</source>
        <translation>Ein Schreibvorgang für ein Szenario</translation>
    </message>
    <message>
        <source>All rounds</source>
        <translation>Alle Runden</translation>
    </message>
    <message>
        <source>Compaction between rounds</source>
        <translation>Kompaktierung zwischen Runden</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>Clustern</translation>
    </message>
    <message>
        <source>Expiring old versions</source>
        <translation>Verfall alter Versionen</translation>
    </message>
    <message>
        <source>Removing orphans</source>
        <translation>Entfernen verwaister Dateien</translation>
    </message>
    <message>
        <source>Secondary index</source>
        <translation>Sekundärindex</translation>
    </message>
    <message>
        <source>Materialized view</source>
        <translation>Materialisierte Sicht</translation>
    </message>
    <message>
        <source>Readers beside a writer</source>
        <translation>Leser neben einem Schreiber</translation>
    </message>
    <message>
        <source>Readers beside compaction</source>
        <translation>Leser neben der Kompaktierung</translation>
    </message>
    <message>
        <source>Time travel</source>
        <translation>Zeitreise</translation>
    </message>
    <message>
        <source>Adding a column</source>
        <translation>Hinzufügen einer Spalte</translation>
    </message>
    <message>
        <source>Renaming a column</source>
        <translation>Umbenennen einer Spalte</translation>
    </message>
    <message>
        <source>Killed while writing</source>
        <translation>Beim Schreiben beendet</translation>
    </message>
    <message>
        <source>Killed while committing</source>
        <translation>Beim Commit beendet</translation>
    </message>
    <message>
        <source>live size</source>
        <translation>genutzte Größe</translation>
    </message>
    <message>
        <source>data files</source>
        <translation>Datendateien</translation>
    </message>
    <message>
        <source>delete files</source>
        <translation>Löschdateien</translation>
    </message>
    <message>
        <source>planning of the scan</source>
        <translation>Planung des Scans</translation>
    </message>
    <message>
        <source>rounds that the view is behind</source>
        <translation>Runden, die die Sicht zurückliegt</translation>
    </message>
    <message>
        <source>all queries after it</source>
        <translation>alle Anfragen danach</translation>
    </message>
    <message>
        <source>conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>commits</source>
        <translation>Commits</translation>
    </message>
    <message>
        <source>bytes left behind</source>
        <translation>zurückgelassene Bytes</translation>
    </message>
    <message>
        <source>search after it</source>
        <translation>Suche danach</translation>
    </message>
    <message>
        <source>rollup after it</source>
        <translation>Verdichtung danach</translation>
    </message>
    <message>
        <source>query after it</source>
        <translation>Anfrage danach</translation>
    </message>
    <message>
        <source>scan beside it</source>
        <translation>Scan daneben</translation>
    </message>
    <message>
        <source>{} rows were found, not {}</source>
        <translation>{} Zeilen wurden gefunden, nicht {}</translation>
    </message>
    <message>
        <source>the rows that were found lack their last values</source>
        <translation>den gefundenen Zeilen fehlen ihre letzten Werte</translation>
    </message>
    <message>
        <source>its groups are not those of any round</source>
        <translation>ihre Gruppen sind nicht die irgendeiner Runde</translation>
    </message>
    <message>
        <source>it is {} rounds behind, though it was refreshed since</source>
        <translation>sie liegt {} Runden zurück, obwohl sie seither aktualisiert wurde</translation>
    </message>
    <message>
        <source>the write was over before Limno could kill it</source>
        <translation>der Schreibvorgang war vorbei, bevor Limno ihn beenden konnte</translation>
    </message>
    <message>
        <source>after the kill, the table is neither as it was before the write nor as after it</source>
        <translation>nach dem Abbruch ist die Tabelle weder wie vor dem Schreibvorgang noch wie danach</translation>
    </message>
    <message>
        <source>a torn read: its {} rows were neither the state before the write nor the one after it</source>
        <translation>ein zerrissener Lesezugriff: seine {} Zeilen waren weder der Zustand vor dem Schreibvorgang noch der danach</translation>
    </message>
    <message>
        <source>a stale read: it showed the state before a write that was known to be committed</source>
        <translation>ein veralteter Lesezugriff: er zeigte den Zustand vor einem Schreibvorgang, dessen Commit bekannt war</translation>
    </message>
    <message>
        <source>{} does not tell its live files, so no threshold can apply</source>
        <translation>{} nennt seine genutzten Dateien nicht, daher kann keine Schwelle greifen</translation>
    </message>
    <message>
        <source>{} cost {}, and the next, {}, {}</source>
        <translation>{} kostete {}, und der nächste, {}, {}</translation>
    </message>
    <message>
        <source>{}; it takes three trials to rule out chance.</source>
        <translation>{}; erst drei Versuche schließen den Zufall aus.</translation>
    </message>
    <message>
        <source>{}, which is clearly more.</source>
        <translation>{}, was deutlich mehr ist.</translation>
    </message>
    <message>
        <source>{}, which is not clearly more.</source>
        <translation>{}, was nicht deutlich mehr ist.</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>Wartung</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Planung</translation>
    </message>
    <message>
        <source>Data files</source>
        <translation>Datendateien</translation>
    </message>
    <message>
        <source>Delete files</source>
        <translation>Löschdateien</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Planning of the scan</source>
        <translation>Planung des Scans</translation>
    </message>
    <message>
        <source>Your queries, together</source>
        <translation>Ihre Anfragen zusammen</translation>
    </message>
    <message>
        <source>Data kept, and live (dotted)</source>
        <translation>Gespeicherte und genutzte Daten (gepunktet)</translation>
    </message>
    <message>
        <source>Live data files</source>
        <translation>Genutzte Datendateien</translation>
    </message>
    <message>
        <source>Live delete files</source>
        <translation>Genutzte Löschdateien</translation>
    </message>
    <message>
        <source>Over {} rounds, with each read counted {}× a round: {}</source>
        <translation>Über {} Runden, wobei jeder Lesezugriff {}× je Runde zählt: {}</translation>
    </message>
    <message>
        <source>Among the policies of one system, {}</source>
        <translation>Unter den Strategien eines Systems: {}</translation>
    </message>
    <message>
        <source>no read began before the write was over</source>
        <translation>kein Lesezugriff begann, bevor der Schreibvorgang vorbei war</translation>
    </message>
    <message>
        <source>{} scans, each of a committed state; {} each, against {} alone</source>
        <translation>{} Scans, jeder auf einem festgeschriebenen Zustand; je {}, gegenüber {} allein</translation>
    </message>
    <message>
        <source>no update lost; commits a second: {}; conflicts that were retried: {}</source>
        <translation>keine Änderung verloren; Commits je Sekunde: {}; wiederholte Konflikte: {}</translation>
    </message>
    <message>
        <source>each earlier round read as it was</source>
        <translation>jede frühere Runde wurde gelesen, wie sie war</translation>
    </message>
    <message>
        <source>old and new rows read right</source>
        <translation>alte und neue Zeilen wurden richtig gelesen</translation>
    </message>
    <message>
        <source>undone whole {}×, committed whole {}×</source>
        <translation>{}× ganz zurückgenommen, {}× ganz festgeschrieben</translation>
    </message>
    <message>
        <source>{}; {} left behind</source>
        <translation>{}; {} blieben zurück</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Index built</source>
        <translation>Index gebaut</translation>
    </message>
    <message>
        <source>View built</source>
        <translation>Sicht gebaut</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Rollup</source>
        <translation>Verdichtung</translation>
    </message>
    <message>
        <source>Most rounds behind</source>
        <translation>Größter Rückstand (Runden)</translation>
    </message>
    <message>
        <source>Each figure is a mean, with its ratio to the best: geometric over the operations, and arithmetic over the rounds. A set-up that left a wrong state is not ranked.</source>
        <translation>Jede Zahl ist ein Mittel, mit dem Verhältnis zum besten: geometrisch über die Operationen und arithmetisch über die Runden. Ein Aufbau, der einen falschen Zustand hinterließ, wird nicht gereiht.</translation>
    </message>
    <message>
        <source>Cost over all rounds</source>
        <translation>Kosten über alle Runden</translation>
    </message>
    <message>
        <source>The sum of all writes, maintenance and reads, in which each read counts as often as the plan&apos;s mix says. Storage is not priced.</source>
        <translation>Die Summe aus Schreiben, Wartung und Lesen, in der jeder Lesezugriff so oft zählt, wie es die Mischung des Plans sagt. Speicherplatz ist nicht eingerechnet.</translation>
    </message>
    <message>
        <source>Ageing</source>
        <translation>Alterung</translation>
    </message>
    <message>
        <source>Times go from the first tenth of the rounds to the last. Files and sizes are those after the last round, before its maintenance.</source>
        <translation>Die Zeiten reichen vom ersten Zehntel der Runden zum letzten. Dateien und Größen sind die nach der letzten Runde, vor ihrer Wartung.</translation>
    </message>
    <message>
        <source>Indexes and views</source>
        <translation>Indizes und Sichten</translation>
    </message>
    <message>
        <source>Every set-up gets the same searches and rollups, so those without an index or a view show what it costs a round and saves a read.</source>
        <translation>Jeder Aufbau bekommt dieselben Suchen und Verdichtungen. Die ohne Index oder Sicht zeigen also, was diese eine Runde kosten und einem Lesezugriff sparen.</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Each starts from a fresh table. The time is that of the write, of the read for time travel, and of the recovery after a kill.</source>
        <translation>Jedes beginnt mit einer frischen Tabelle. Die Zeit ist die des Schreibens, bei der Zeitreise die des Lesens und nach einem Abbruch die der Wiederherstellung.</translation>
    </message>
    <message>
        <source>Unsupported</source>
        <translation>Nicht unterstützt</translation>
    </message>
    <message>
        <source>What a system lacks is left out of its figures.</source>
        <translation>Was einem System fehlt, geht nicht in seine Zahlen ein.</translation>
    </message>
    <message>
        <source>What each set-up&apos;s tables were created with, at the first size, and any settings of its own.</source>
        <translation>Womit die Tabellen jedes Aufbaus bei der ersten Größe angelegt wurden, und seine eigenen Einstellungen.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Planning and queries</source>
        <translation>Planung und Anfragen</translation>
    </message>
    <message>
        <source>the changes suite takes only queries; a set-up has &apos;settings&apos;</source>
        <translation>die Suite changes nimmt nur Anfragen; ein Aufbau hat &apos;settings&apos;</translation>
    </message>
    <message>
        <source>the query does not read the table, which is called {} or {}</source>
        <translation>die Anfrage liest die Tabelle nicht, die {} oder {} heißt</translation>
    </message>
    <message>
        <source>has no .sql files</source>
        <translation>hat keine .sql-Dateien</translation>
    </message>
    <message>
        <source>&apos;{}&apos; needs the case &quot;{}&quot;</source>
        <translation>&apos;{}&apos; braucht den Fall &quot;{}&quot;</translation>
    </message>
    <message>
        <source>the set-up &apos;{}&apos; has &apos;{}&apos; as its &apos;{}&apos;, which is no column of the table</source>
        <translation>der Aufbau &apos;{}&apos; hat &apos;{}&apos; als &apos;{}&apos;, was keine Spalte der Tabelle ist</translation>
    </message>
    <message>
        <source>&apos;{}&apos; takes no column of doubles, lists, maps, structs or bytes, as engines disagree on which are equal</source>
        <translation>&apos;{}&apos; nimmt keine Spalte mit Gleitkommazahlen, Listen, Maps, Strukturen oder Bytes, da Engines deren Gleichheit verschieden sehen</translation>
    </message>
    <message>
        <source>all set-ups get the same reads, so they must name the same column as &apos;{}&apos;</source>
        <translation>alle Aufbauten bekommen dieselben Lesezugriffe und müssen daher dieselbe Spalte als &apos;{}&apos; nennen</translation>
    </message>
    <message>
        <source>Working out the queries&apos; answers</source>
        <translation>Die Antworten auf die Anfragen werden berechnet</translation>
    </message>
    <message>
        <source>Readers</source>
        <translation>Leser</translation>
    </message>
    <message>
        <source>Query files</source>
        <translation>Anfragedateien</translation>
    </message>
    <message>
        <source>Scan by round</source>
        <translation>Scan je Runde</translation>
    </message>
    <message>
        <source>Write by round</source>
        <translation>Schreiben je Runde</translation>
    </message>
    <message>
        <source>the brokers&apos; password needs the environment variable {}, which is not set</source>
        <translation>das Passwort der Broker braucht die Umgebungsvariable {}, die nicht gesetzt ist</translation>
    </message>
    <message>
        <source>no Kafka broker answers at {}: {}</source>
        <translation>unter {} antwortet kein Kafka-Broker: {}</translation>
    </message>
    <message>
        <source>{}. Kafka 4 takes SCRAM only from librdkafka 2.6.1 or later, and this Limno was built with an older one</source>
        <translation>{}. Kafka 4 nimmt SCRAM erst ab librdkafka 2.6.1 an, und dieses Limno wurde mit einer älteren gebaut</translation>
    </message>
    <message>
        <source>&apos;password&apos; must name an environment variable, as in &quot;${{KAFKA_PASSWORD}}&quot;, since a run keeps its plan</source>
        <translation>&apos;password&apos; muss eine Umgebungsvariable nennen, etwa &quot;${{KAFKA_PASSWORD}}&quot;, da ein Lauf seinen Plan aufbewahrt</translation>
    </message>
    <message>
        <source>Whether they [speak TLS](stream.md#kafka). The private broker then does too.</source>
        <translation>Ob sie [TLS sprechen](stream.md#kafka). Der private Broker tut es dann auch.</translation>
    </message>
    <message>
        <source>Use TLS</source>
        <translation>TLS verwenden</translation>
    </message>
    <message>
        <source>How to log in with SASL, to the private broker too.</source>
        <translation>Wie die Anmeldung mit SASL erfolgt, auch beim privaten Broker.</translation>
    </message>
    <message>
        <source>SASL mechanism</source>
        <translation>SASL-Verfahren</translation>
    </message>
    <message>
        <source>Your name on those brokers.</source>
        <translation>Ihr Name bei diesen Brokern.</translation>
    </message>
    <message>
        <source>The environment variable that holds that user&apos;s password, as in `&quot;${{KAFKA_PASSWORD}}&quot;`.</source>
        <translation>Die Umgebungsvariable mit dem Passwort dieses Benutzers, etwa `&quot;${{KAFKA_PASSWORD}}&quot;`.</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>Die des Systems</translation>
    </message>
    <message>
        <source>A variable, as in ${{NAME}}</source>
        <translation>Eine Variable, etwa ${{NAME}}</translation>
    </message>
    <message>
        <source>ClickHouse takes a stream only embedded, and into its own tables</source>
        <translation>ClickHouse nimmt einen Strom nur eingebettet und in eigene Tabellen auf</translation>
    </message>
    <message>
        <source>this job reads only Kafka, so its changes must come through Debezium</source>
        <translation>dieser Job liest nur Kafka, daher müssen seine Änderungen über Debezium kommen</translation>
    </message>
    <message>
        <source>this job&apos;s only guarantee is {}</source>
        <translation>die einzige Garantie dieses Jobs ist {}</translation>
    </message>
    <message>
        <source>this job&apos;s table can&apos;t be maintained by &apos;{}&apos;</source>
        <translation>die Tabelle dieses Jobs lässt sich nicht mit &apos;{}&apos; warten</translation>
    </message>
    <message>
        <source>lineorder has no column &apos;{}&apos;</source>
        <translation>lineorder hat keine Spalte &apos;{}&apos;</translation>
    </message>
    <message>
        <source>its clients for Kafka and PostgreSQL are not installed; run &apos;{}&apos;</source>
        <translation>seine Clients für Kafka und PostgreSQL sind nicht installiert; führen Sie &apos;{}&apos; aus</translation>
    </message>
    <message>
        <source>How [a source database&apos;s changes](change-capture.md) reach the job: through Debezium and Kafka, which is the default, or straight from the log.</source>
        <translation>Wie [die Änderungen einer Quelldatenbank](change-capture.md) den Job erreichen: über Debezium und Kafka, wie voreingestellt, oder direkt aus dem Log.</translation>
    </message>
    <message>
        <source>Change capture</source>
        <translation>Änderungserfassung</translation>
    </message>
    <message>
        <source>Whether a job that [restarts](recovery.md#guarantees) may apply an event again.</source>
        <translation>Ob ein Job, der [neu startet](recovery.md#guarantees), ein Ereignis noch einmal anwenden darf.</translation>
    </message>
    <message>
        <source>Guarantee</source>
        <translation>Garantie</translation>
    </message>
    <message>
        <source>count, sums, texts and order</source>
        <translation>Anzahl, Summen, Texte und Reihenfolge</translation>
    </message>
    <message>
        <source>Limno runs only its pinned version of Debezium</source>
        <translation>Limno führt nur seine festgelegte Version von Debezium aus</translation>
    </message>
    <message>
        <source>no reply within {} s</source>
        <translation>keine Antwort binnen {} s</translation>
    </message>
    <message>
        <source>Debezium has stopped: {}</source>
        <translation>Debezium hat angehalten: {}</translation>
    </message>
    <message>
        <source>the hot keys would take {} events a second, but may take only half of &apos;rate&apos;</source>
        <translation>die heißen Schlüssel bräuchten {} Ereignisse pro Sekunde, dürfen aber nur die Hälfte von &apos;rate&apos; einnehmen</translation>
    </message>
    <message>
        <source>a search for the highest rate can&apos;t have failures</source>
        <translation>eine Suche nach der höchsten Rate kann keine Ausfälle haben</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must come before the stream&apos;s end, at {} s</source>
        <translation>&apos;{}&apos; muss vor dem Ende des Stroms bei {} s liegen</translation>
    </message>
    <message>
        <source>Limno restarts only a broker that it has started, so &apos;restart_broker&apos; can&apos;t go with &apos;address&apos;</source>
        <translation>Limno startet nur einen Broker neu, den es selbst gestartet hat, daher passt &apos;restart_broker&apos; nicht zu &apos;address&apos;</translation>
    </message>
    <message>
        <source>Seconds between [checkpoints](recovery.md#guarantees), where a job does not take one with each commit.</source>
        <translation>Sekunden zwischen [Checkpoints](recovery.md#guarantees), wo ein Job nicht mit jedem Commit einen anlegt.</translation>
    </message>
    <message>
        <source>Checkpoint every (s)</source>
        <translation>Checkpoint alle (s)</translation>
    </message>
    <message>
        <source>With `postgres`, the events are transactions in a private database, whose [log is captured](change-capture.md).</source>
        <translation>Mit `postgres` sind die Ereignisse Transaktionen in einer privaten Datenbank, deren [Log erfasst wird](change-capture.md).</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>How many orders [change all the time](stream.md#events).</source>
        <translation>Wie viele Bestellungen sich [ständig ändern](stream.md#events).</translation>
    </message>
    <message>
        <source>Hot keys</source>
        <translation>Heiße Schlüssel</translation>
    </message>
    <message>
        <source>How often each of them changes in a second.</source>
        <translation>Wie oft sich jede davon in einer Sekunde ändert.</translation>
    </message>
    <message>
        <source>Each changes (per s)</source>
        <translation>Änderungen je (pro s)</translation>
    </message>
    <message>
        <source>When to [kill the job](recovery.md), in seconds from the start of a stream: one moment, or a list.</source>
        <translation>Wann [der Job abgeschossen wird](recovery.md), in Sekunden ab dem Beginn eines Stroms: ein Zeitpunkt oder eine Liste.</translation>
    </message>
    <message>
        <source>Kill the job at (s)</source>
        <translation>Job abschießen bei (s)</translation>
    </message>
    <message>
        <source>Never; or such as 30, 90</source>
        <translation>Nie; oder etwa 30, 90</translation>
    </message>
    <message>
        <source>When to kill the private broker and start it again.</source>
        <translation>Wann der private Broker abgeschossen und wieder gestartet wird.</translation>
    </message>
    <message>
        <source>Restart the broker at (s)</source>
        <translation>Broker neu starten bei (s)</translation>
    </message>
    <message>
        <source>&apos;{}&apos; takes a number from 0</source>
        <translation>&apos;{}&apos; nimmt eine Zahl ab 0</translation>
    </message>
    <message>
        <source>its kind of upkeep is unknown</source>
        <translation>ihre Art der Pflege ist unbekannt</translation>
    </message>
    <message>
        <source>its type is none of commit, answer, capture and upkeep</source>
        <translation>ihr Typ ist weder commit noch answer, capture oder upkeep</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>Expiry of snapshots</source>
        <translation>Verfall von Snapshots</translation>
    </message>
    <message>
        <source>Removal of orphans</source>
        <translation>Entfernen verwaister Dateien</translation>
    </message>
    <message>
        <source>Killed job</source>
        <translation>Abgeschossener Job</translation>
    </message>
    <message>
        <source>Restarted broker</source>
        <translation>Neu gestarteter Broker</translation>
    </message>
    <message>
        <source>time in the source</source>
        <translation>Zeit in der Quelle</translation>
    </message>
    <message>
        <source>capture time</source>
        <translation>Erfassungszeit</translation>
    </message>
    <message>
        <source>delay between failures</source>
        <translation>Verzögerung zwischen Ausfällen</translation>
    </message>
    <message>
        <source>time to the first commit</source>
        <translation>Zeit bis zum ersten Commit</translation>
    </message>
    <message>
        <source>time to catch up</source>
        <translation>Zeit zum Aufholen</translation>
    </message>
    <message>
        <source>the failure at {} s was left out, as {} was still starting when the stream ended</source>
        <translation>der Ausfall bei {} s entfiel, da {} noch startete, als der Strom endete</translation>
    </message>
    <message>
        <source>the source database fell behind by {} for {} at {} events a second; that time counts in the delays</source>
        <translation>die Quelldatenbank lag um {} zurück, für {} bei {} Ereignissen pro Sekunde; diese Zeit zählt zu den Verzögerungen</translation>
    </message>
    <message>
        <source>some answers of {} to {} in mid-stream fit no state that it reported; Limno could not try all other states, so they are unchecked</source>
        <translation>manche Antworten von {} auf {} während des Stroms passen zu keinem gemeldeten Zustand; Limno konnte nicht alle anderen Zustände versuchen, daher sind sie ungeprüft</translation>
    </message>
    <message>
        <source>recovering</source>
        <translation>erholt sich</translation>
    </message>
    <message>
        <source>the set-up &apos;{}&apos; has &apos;capture&apos;, which needs source = &quot;postgres&quot; under [events]</source>
        <translation>der Aufbau &apos;{}&apos; hat &apos;capture&apos;, was source = &quot;postgres&quot; unter [events] braucht</translation>
    </message>
    <message>
        <source>the set-up &apos;{}&apos; has no broker that &apos;restart_broker&apos; could restart</source>
        <translation>der Aufbau &apos;{}&apos; hat keinen Broker, den &apos;restart_broker&apos; neu starten könnte</translation>
    </message>
    <message>
        <source>the source database is not ready: {}</source>
        <translation>die Quelldatenbank ist nicht bereit: {}</translation>
    </message>
    <message>
        <source>Debezium is not ready: {}</source>
        <translation>Debezium ist nicht bereit: {}</translation>
    </message>
    <message>
        <source>the table is right at the end, but an answer to {} in mid-stream is wrong</source>
        <translation>die Tabelle ist am Ende richtig, aber eine Antwort auf {} während des Stroms ist falsch</translation>
    </message>
    <message>
        <source>the answer that was due at {} fits no state between what was committed when it began and what was sent when it ended</source>
        <translation>die bei {} fällige Antwort passt zu keinem Zustand zwischen dem, was bei ihrem Beginn festgeschrieben, und dem, was bei ihrem Ende gesendet war</translation>
    </message>
    <message>
        <source>Job killed</source>
        <translation>Job abgeschossen</translation>
    </message>
    <message>
        <source>Broker restarted</source>
        <translation>Broker neu gestartet</translation>
    </message>
    <message>
        <source>exactly once</source>
        <translation>genau einmal</translation>
    </message>
    <message>
        <source>at least once</source>
        <translation>mindestens einmal</translation>
    </message>
    <message>
        <source>{} at {} s</source>
        <translation>{} bei {} s</translation>
    </message>
    <message>
        <source>not in time</source>
        <translation>nicht rechtzeitig</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Ausfall</translation>
    </message>
    <message>
        <source>First commit</source>
        <translation>Erster Commit</translation>
    </message>
    <message>
        <source>Caught up</source>
        <translation>Aufgeholt</translation>
    </message>
    <message>
        <source>Rows lost</source>
        <translation>Verlorene Zeilen</translation>
    </message>
    <message>
        <source>Doubled</source>
        <translation>Doppelt</translation>
    </message>
    <message>
        <source>Steady delay</source>
        <translation>Übliche Verzögerung</translation>
    </message>
    <message>
        <source>After its job is killed at {} s</source>
        <translation>Nachdem sein Job bei {} s abgeschossen wird</translation>
    </message>
    <message>
        <source>After the broker restarts at {} s</source>
        <translation>Nachdem der Broker bei {} s neu startet</translation>
    </message>
    <message>
        <source>{}, {} commits again in {} and has caught up in {}.</source>
        <translation>{}, schreibt {} nach {} wieder fest und hat nach {} aufgeholt.</translation>
    </message>
    <message>
        <source>{}, {} does not catch up before the stream ends.</source>
        <translation>{}, holt {} nicht auf, bevor der Strom endet.</translation>
    </message>
    <message>
        <source>{} has caught up at {}</source>
        <translation>{} hat bei {} aufgeholt</translation>
    </message>
    <message>
        <source>From the source&apos;s commit to capture</source>
        <translation>Vom Commit der Quelle bis zur Erfassung</translation>
    </message>
    <message>
        <source>Lag of the replication slot</source>
        <translation>Rückstand des Replikationsslots</translation>
    </message>
    <message>
        <source>Log not confirmed</source>
        <translation>Unbestätigtes Log</translation>
    </message>
    <message>
        <source>In source</source>
        <translation>In der Quelle</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Erfassung</translation>
    </message>
    <message>
        <source>Slot&apos;s lag</source>
        <translation>Rückstand des Slots</translation>
    </message>
    <message>
        <source>Debezium&apos;s memory</source>
        <translation>Speicher von Debezium</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>{} Of {} answers in mid-stream, {} were checked and right.</source>
        <translation>{} Von {} Antworten während des Stroms wurden {} geprüft und waren richtig.</translation>
    </message>
    <message>
        <source>{} keeps up with {} events a second: between failures, a row can be read after {}.</source>
        <translation>{} hält mit {} Ereignissen pro Sekunde Schritt: Zwischen Ausfällen ist eine Zeile nach {} lesbar.</translation>
    </message>
    <message>
        <source>Backpressure: {} falls behind at {} events a second, but so does the source database.</source>
        <translation>Rückstau: {} fällt bei {} Ereignissen pro Sekunde zurück, die Quelldatenbank aber auch.</translation>
    </message>
    <message>
        <source>{} sustains at least {} events a second; above that, the source database sets the limit.</source>
        <translation>{} hält mindestens {} Ereignisse pro Sekunde durch; darüber setzt die Quelldatenbank die Grenze.</translation>
    </message>
    <message>
        <source>&apos;Until answered&apos; includes the wait behind events and other queries. &apos;Checked&apos; counts the answers in mid-stream that were found right for a state that the table could have had.</source>
        <translation>„Bis zur Antwort“ enthält das Warten hinter Ereignissen und anderen Anfragen. „Geprüft“ zählt die Antworten während des Stroms, die für einen möglichen Zustand der Tabelle richtig waren.</translation>
    </message>
    <message>
        <source>Times count from the failure. A system has caught up once its oldest waiting event is no older than its usual delay. Rows lost and doubled are those of the final table.</source>
        <translation>Die Zeiten zählen ab dem Ausfall. Ein System hat aufgeholt, sobald sein ältestes wartendes Ereignis nicht älter ist als seine übliche Verzögerung. Verlorene und doppelte Zeilen sind die der Tabelle am Ende.</translation>
    </message>
    <message>
        <source>A change is committed in the source, read from its log, read by the job, and committed again. Each part is a median, so the parts need not add up. The slot&apos;s lag is the most log that the source had to keep.</source>
        <translation>Eine Änderung wird in der Quelle festgeschrieben, aus deren Log gelesen, vom Job gelesen und wieder festgeschrieben. Jeder Teil ist ein Median, daher müssen die Teile nicht die Summe ergeben. Der Rückstand des Slots ist das meiste Log, das die Quelle aufheben musste.</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Wiederanlauf</translation>
    </message>
    <message>
        <source>Checkpoints and maintenance</source>
        <translation>Checkpoints und Wartung</translation>
    </message>
    <message>
        <source>Upkeep</source>
        <translation>Pflege</translation>
    </message>
    <message>
        <source>This is what a job does beside its writes: checkpoints, and the maintenance of its table.</source>
        <translation>Das tut ein Job neben dem Schreiben: Checkpoints und die Wartung seiner Tabelle.</translation>
    </message>
    <message>
        <source>the result&apos;s rows are not in descending order</source>
        <translation>die Zeilen des Ergebnisses sind nicht absteigend geordnet</translation>
    </message>
    <message>
        <source>the result has its sums, but a text is wrong or a value is in the wrong row</source>
        <translation>das Ergebnis hat seine Summen, aber ein Text ist falsch oder ein Wert steht in der falschen Zeile</translation>
    </message>
    <message>
        <source>DuckDB&apos;s answer</source>
        <translation>Antwort von DuckDB</translation>
    </message>
    <message>
        <source>A load includes the table&apos;s layout and statistics, and is measured in up to three trials. An engine&apos;s first table also pays for warming it up.</source>
        <translation>Das Laden umfasst Layout und Statistiken der Tabelle und wird in bis zu drei Versuchen gemessen. Die erste Tabelle einer Engine bezahlt auch deren Aufwärmen.</translation>
    </message>
    <message>
        <source>Outliers for their query</source>
        <translation>Ausreißer ihrer Anfrage</translation>
    </message>
    <message>
        <source>Outliers in their group</source>
        <translation>Ausreißer ihrer Gruppe</translation>
    </message>
    <message>
        <source>Queries, by task</source>
        <translation>Anfragen, nach Aufgabe</translation>
    </message>
    <message>
        <source>No clear difference. Figures compared: {}.</source>
        <translation>Kein klarer Unterschied. Verglichene Werte: {}.</translation>
    </message>
    <message>
        <source>No query is clearly faster or slower. {}.</source>
        <translation>Keine Anfrage ist klar schneller oder langsamer. {}.</translation>
    </message>
    <message>
        <source>Nodes that hold every keyword: {}, whose numbers add up to {}. The first:</source>
        <translation>Knoten mit allen Stichwörtern: {}, mit der Nummernsumme {}. Die ersten:</translation>
    </message>
    <message>
        <source>Nodes with every keyword within radius {}: {}, whose numbers add up to {}. The first:</source>
        <translation>Knoten mit allen Stichwörtern im Radius {}: {}, mit der Nummernsumme {}. Die ersten:</translation>
    </message>
    <message>
        <source>Not ranked: {}.</source>
        <translation>Ohne Rang: {}.</translation>
    </message>
    <message>
        <source>Limno ran on a machine with {} cores and {} of memory. More data, or other hardware, may change the answer.</source>
        <translation>Limno lief auf einem Rechner mit {} Kernen und {} Speicher. Mehr Daten oder andere Hardware können die Antwort ändern.</translation>
    </message>
    <message>
        <source>with a server</source>
        <translation>mit einem Server</translation>
    </message>
    <message>
        <source>For {} at {} {}, {} takes {} per query.</source>
        <translation>Für {} bei {} {} braucht {} je Anfrage {}.</translation>
    </message>
    <message>
        <source>To see costs, give a set-up a &apos;price&apos;. It must also answer every query.</source>
        <translation>Um Kosten zu sehen, geben Sie einem Aufbau einen &apos;price&apos;. Er muss außerdem jede Anfrage beantworten.</translation>
    </message>
    <message>
        <source>is a source of the dataset &apos;{}&apos;, so it can&apos;t be an output; choose another place</source>
        <translation>ist eine Quelle des Datensatzes &apos;{}&apos; und kann daher keine Ausgabe sein; wählen Sie einen anderen Ort</translation>
    </message>
    <message>
        <source>The run ended after {} turns, before the ranking was settled. The key &apos;budget&apos; allows more time.</source>
        <translation>Der Lauf endete nach {} Durchgängen, bevor die Rangfolge feststand. Der Schlüssel &apos;budget&apos; erlaubt mehr Zeit.</translation>
    </message>
    <message>
        <source>The first insert</source>
        <translation>Das erste Einfügen</translation>
    </message>
    <message>
        <source>Size after it</source>
        <translation>Größe danach</translation>
    </message>
    <message>
        <source>Last size</source>
        <translation>Letzte Größe</translation>
    </message>
    <message>
        <source>Size after the last round</source>
        <translation>Größe nach der letzten Runde</translation>
    </message>
    <message>
        <source>The index time includes loading the data, except for {}.</source>
        <translation>Die Indexzeit enthält das Laden der Daten, außer bei {}.</translation>
    </message>
</context>
<context>
    <name>limno::AnswerPicture</name>
    <message>
        <source>%1. Score %2, around %3</source>
        <translation>%1. Punktzahl %2, um %3</translation>
    </message>
    <message>
        <source>Folded away: %1 nodes, %2 of them with a keyword</source>
        <translation>Eingeklappt: %1 Knoten, davon %2 mit einem Stichwort</translation>
    </message>
</context>
<context>
    <name>limno::AnswersPanel</name>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Choose a query and press Try to see its answers here.</source>
        <translation>Wählen Sie eine Anfrage und drücken Sie „Testen“, um hier ihre Antworten zu sehen.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Searched for “%1” in %2.</source>
        <translation>„%1“ in %2 gesucht.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
</context>
<context>
    <name>limno::ChangesForm</name>
    <message>
        <source>Updates a few columns of a wide table</source>
        <translation>Ändert wenige Spalten einer breiten Tabelle</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Choose your table</source>
        <translation>Ihre Tabelle wählen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Table and bulk operations</source>
        <translation>Tabelle und Massenoperationen</translation>
    </message>
    <message>
        <source>Change-data capture</source>
        <translation>Change Data Capture</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>name the column that tells your rows apart.</source>
        <translation>nennen Sie die Spalte, die Ihre Zeilen unterscheidet.</translation>
    </message>
    <message>
        <source>Whole rows</source>
        <translation>Ganze Zeilen</translation>
    </message>
    <message>
        <source>A few columns</source>
        <translation>Wenige Spalten</translation>
    </message>
    <message>
        <source>Generated rows, or my file</source>
        <translation>Erzeugte Zeilen oder meine Datei</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
</context>
<context>
    <name>limno::ChartGrid</name>
    <message>
        <source>Save chart as…</source>
        <translation>Diagramm speichern unter…</translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>Charts (*.png *.svg *.pdf)</source>
        <translation>Diagramme (*.png *.svg *.pdf)</translation>
    </message>
</context>
<context>
    <name>limno::ChartView</name>
    <message>
        <source>Nothing to show yet</source>
        <translation>Noch nichts zu zeigen</translation>
    </message>
</context>
<context>
    <name>limno::ComparePanel</name>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Ratios</source>
        <translation>Verhältnisse</translation>
    </message>
    <message>
        <source>What differed</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Nothing that Limno records was different.</source>
        <translation>Nichts, was Limno aufzeichnet, war verschieden.</translation>
    </message>
    <message>
        <source>There is no run to compare yet.</source>
        <translation>Es gibt noch keinen Lauf zum Vergleichen.</translation>
    </message>
    <message>
        <source>Choose two different set-ups.</source>
        <translation>Wählen Sie zwei verschiedene Aufbauten.</translation>
    </message>
    <message>
        <source>Base set-up</source>
        <translation>Basisaufbau</translation>
    </message>
    <message>
        <source>New set-up</source>
        <translation>Neuer Aufbau</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>More charts</source>
        <translation>Weitere Diagramme</translation>
    </message>
    <message>
        <source>This run has only one set-up, so choose a second run. To make one, select this run under Runs and press Run again.</source>
        <translation>Dieser Lauf hat nur einen Aufbau; wählen Sie also einen zweiten Lauf. Sie erhalten einen, wenn Sie diesen unter „Läufe“ markieren und „Wiederholen“ drücken.</translation>
    </message>
</context>
<context>
    <name>limno::ConsolePanel</name>
    <message>
        <source>Run</source>
        <comment>a query</comment>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Keep as the expected result</source>
        <translation>Als erwartetes Ergebnis behalten</translation>
    </message>
    <message>
        <source>From now on, every engine&apos;s answer to this query is checked against these rows</source>
        <translation>Ab jetzt wird die Antwort jeder Engine auf diese Anfrage mit diesen Zeilen verglichen</translation>
    </message>
    <message>
        <source>SQL as sent</source>
        <translation>Gesendetes SQL</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Stopping the editor&apos;s engine</source>
        <translation>Beende die Engine des Editors</translation>
    </message>
    <message>
        <source>Run the query to see its rows.</source>
        <translation>Führen Sie die Anfrage aus, um ihre Zeilen zu sehen.</translation>
    </message>
    <message>
        <source>Canceled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>The query found no rows.</source>
        <translation>Die Anfrage fand keine Zeilen.</translation>
    </message>
    <message>
        <source>%1 took %2. Rows: %3.</source>
        <translation>%1 brauchte %2. Zeilen: %3.</translation>
    </message>
    <message>
        <source>The first %1 are shown.</source>
        <translation>Die ersten %1 werden gezeigt.</translation>
    </message>
    <message>
        <source>They equal the expected result.</source>
        <translation>Sie gleichen dem erwarteten Ergebnis.</translation>
    </message>
    <message>
        <source>They differ: %1</source>
        <translation>Sie weichen ab: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Taking the profile</source>
        <translation>Erstelle das Profil</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Replace the expected result?</source>
        <translation>Das erwartete Ergebnis ersetzen?</translation>
    </message>
    <message>
        <source>This query has one already.</source>
        <translation>Diese Anfrage hat schon eines.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>Ausführen auf</translation>
    </message>
</context>
<context>
    <name>limno::DataCombo</name>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Dataset: %1</source>
        <translation>Datensatz: %1</translation>
    </message>
</context>
<context>
    <name>limno::DatasetsPage</name>
    <message>
        <source>Datasets</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Import files…</source>
        <translation>Dateien importieren…</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>Ordner importieren…</translation>
    </message>
    <message>
        <source>Generate…</source>
        <translation>Erzeugen…</translation>
    </message>
    <message>
        <source>Benchmark it</source>
        <translation>Damit messen</translation>
    </message>
    <message>
        <source>Export as a graph…</source>
        <translation>Als Graph exportieren…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>No datasets yet</source>
        <translation>Noch keine Datensätze</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>Dateien importieren</translation>
    </message>
    <message>
        <source>Import a folder</source>
        <translation>Ordner importieren</translation>
    </message>
    <message>
        <source>Rename the dataset</source>
        <translation>Datensatz umbenennen</translation>
    </message>
    <message>
        <source>Delete the dataset “%1”?</source>
        <translation>Den Datensatz „%1“ löschen?</translation>
    </message>
    <message>
        <source>The files that it came from and its runs are kept.</source>
        <translation>Seine Quelldateien und seine Läufe bleiben erhalten.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Choose where the graph&apos;s folder goes</source>
        <translation>Ort für den Ordner des Graphen wählen</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 wird exportiert</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Download…</source>
        <translation>Herunterladen…</translation>
    </message>
    <message>
        <source>Import your own files, or drop them on this window. With none at hand, download or generate some data.</source>
        <translation>Importieren Sie eigene Dateien oder ziehen Sie sie auf dieses Fenster. Sind keine zur Hand, laden oder erzeugen Sie Daten.</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Keyword graph</source>
        <translation>Stichwortgraph</translation>
    </message>
    <message>
        <source>Write queries</source>
        <translation>Anfragen schreiben</translation>
    </message>
</context>
<context>
    <name>limno::EnginesPage</name>
    <message>
        <source>Engines</source>
        <translation>Engines</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>The pinned one</source>
        <translation>Die festgelegte</translation>
    </message>
    <message>
        <source>Its SQL</source>
        <translation>Ihr SQL</translation>
    </message>
    <message>
        <source>This engine uses no SQL.</source>
        <translation>Diese Engine nutzt kein SQL.</translation>
    </message>
    <message>
        <source>Installing %1</source>
        <translation>%1 wird installiert</translation>
    </message>
    <message>
        <source>%1 is ready: %2</source>
        <translation>%1 ist bereit: %2</translation>
    </message>
    <message>
        <source>Save the SQL</source>
        <translation>SQL speichern</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Table formats</source>
        <translation>Tabellenformate</translation>
    </message>
    <message>
        <source>To measure another version, your own server, other SQL or a worker of your own, add a set-up on the Run page.</source>
        <translation>Um eine andere Version, einen eigenen Server, anderes SQL oder einen eigenen Worker zu messen, fügen Sie auf der Seite „Lauf“ einen Aufbau hinzu.</translation>
    </message>
</context>
<context>
    <name>limno::FetchDialog</name>
    <message>
        <source>Download public data</source>
        <translation>Öffentliche Daten herunterladen</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>As the environment says</source>
        <translation>Wie in der Umgebung eingestellt</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 wird heruntergeladen</translation>
    </message>
</context>
<context>
    <name>limno::GenerateDialog</name>
    <message>
        <source>Generate a dataset</source>
        <translation>Datensatz erzeugen</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Made-up data with the shape of the real thing. The same seed gives the same data.</source>
        <translation>Erfundene Daten mit der Form echter Daten. Derselbe Startwert ergibt dieselben Daten.</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Papers</source>
        <translation>Artikel</translation>
    </message>
    <message>
        <source>Movie ratings</source>
        <translation>Filmbewertungen</translation>
    </message>
    <message>
        <source>Log lines</source>
        <translation>Log-Zeilen</translation>
    </message>
</context>
<context>
    <name>limno::GenerateQueriesDialog</name>
    <message>
        <source>Generate queries</source>
        <translation>Anfragen erzeugen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Generated rows are replaced. Rows that you added or changed stay.</source>
        <translation>Erzeugte Zeilen werden ersetzt. Zeilen, die Sie hinzugefügt oder geändert haben, bleiben.</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Each number in a list makes one group of queries with that many keywords.</source>
        <translation>Jede Zahl einer Liste ergibt eine Gruppe von Anfragen mit so vielen Stichwörtern.</translation>
    </message>
</context>
<context>
    <name>limno::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>Noch keine Läufe</translation>
    </message>
    <message>
        <source>Every run is kept here, from the window and from the command line, to compare and to follow over time.</source>
        <translation>Jeder Lauf, ob aus dem Fenster oder von der Kommandozeile, bleibt hier erhalten: zum Vergleichen und um ihn über die Zeit zu verfolgen.</translation>
    </message>
    <message>
        <source>Set up a run</source>
        <translation>Lauf einrichten</translation>
    </message>
    <message>
        <source>Import runs…</source>
        <translation>Läufe importieren…</translation>
    </message>
</context>
<context>
    <name>limno::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Looking at the files…</source>
        <translation>Die Dateien werden untersucht…</translation>
    </message>
    <message>
        <source>This replaces the dataset of that name.</source>
        <translation>Das ersetzt den Datensatz dieses Namens.</translation>
    </message>
    <message>
        <source>A name can&apos;t be empty, hold a slash or start with a dot.</source>
        <translation>Ein Name darf nicht leer sein, keinen Schrägstrich enthalten und nicht mit einem Punkt beginnen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>All records</source>
        <translation>Alle Einträge</translation>
    </message>
    <message>
        <source>Keep the minutes of different days apart</source>
        <translation>Minuten verschiedener Tage getrennt halten</translation>
    </message>
    <message>
        <source>Stop at the first warning</source>
        <translation>Bei der ersten Warnung abbrechen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Is a header</source>
        <translation>Ist eine Kopfzeile</translation>
    </message>
    <message>
        <source>Is data</source>
        <translation>Enthält Daten</translation>
    </message>
    <message>
        <source>Links (%1)</source>
        <translation>Verknüpfungen (%1)</translation>
    </message>
    <message>
        <source>edge.csv counts from 1</source>
        <translation>edge.csv zählt ab 1</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Erste Zeile</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Keyword graph</source>
        <translation>Stichwortgraph</translation>
    </message>
    <message>
        <source>For the keyword graph. The tables always have all their rows.</source>
        <translation>Für den Stichwortgraphen. Die Tabellen haben immer alle ihre Zeilen.</translation>
    </message>
    <message>
        <source>The format is %1. If you set a limit, it counts %2.</source>
        <translation>Das Format ist %1. Eine Obergrenze zählt %2.</translation>
    </message>
</context>
<context>
    <name>limno::InstallOffer</name>
    <message>
        <source>Install</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>Not installed yet: %1.</source>
        <translation>Noch nicht installiert: %1.</translation>
    </message>
    <message>
        <source>Installing %1</source>
        <translation>%1 wird installiert</translation>
    </message>
    <message>
        <source>%1 is installed.</source>
        <translation>%1 ist installiert.</translation>
    </message>
</context>
<context>
    <name>limno::JobStrip</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>%1 (waiting after it: %2)</source>
        <translation>%1 (danach wartend: %2)</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>noch etwa %1</translation>
    </message>
</context>
<context>
    <name>limno::KeywordForm</name>
    <message>
        <source>Generated: %1</source>
        <translation>Erzeugt: %1</translation>
    </message>
    <message>
        <source>Choose the data…</source>
        <translation>Daten wählen…</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>Dateien: %1</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>Datei: %1</translation>
    </message>
    <message>
        <source>Choose the data to measure.</source>
        <translation>Wählen Sie die Daten für die Messung.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Your queries</source>
        <translation>Eigene Anfragen</translation>
    </message>
    <message>
        <source>Draw anew at each scale</source>
        <translation>Je Stufe neu ziehen</translation>
    </message>
</context>
<context>
    <name>limno::KeywordPage</name>
    <message>
        <source>Benchmark these</source>
        <translation>Damit messen</translation>
    </message>
    <message>
        <source>Generate…</source>
        <translation>Erzeugen…</translation>
    </message>
    <message>
        <source>Queries need a dataset</source>
        <translation>Anfragen brauchen einen Datensatz</translation>
    </message>
    <message>
        <source>Queries are drawn from a dataset&apos;s keywords and tried on its graph. Add a dataset first.</source>
        <translation>Anfragen werden aus den Stichwörtern eines Datensatzes gezogen und an seinem Graphen getestet. Legen Sie zuerst einen Datensatz an.</translation>
    </message>
    <message>
        <source>Go to Datasets</source>
        <translation>Zu den Datensätzen</translation>
    </message>
    <message>
        <source>&amp;New set…</source>
        <translation>&amp;Neue Sammlung…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>&amp;Import a query file…</source>
        <translation>Anfragedatei &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Export as a query file…</source>
        <translation>Als Anfragedatei &amp;exportieren…</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Sammlungen</translation>
    </message>
    <message>
        <source>My queries</source>
        <translation>Meine Anfragen</translation>
    </message>
    <message>
        <source>New query set</source>
        <translation>Neue Anfragesammlung</translation>
    </message>
    <message>
        <source>Rename the query set</source>
        <translation>Anfragesammlung umbenennen</translation>
    </message>
    <message>
        <source>Delete the query set “%1”?</source>
        <translation>Die Anfragesammlung „%1“ löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Import a query file</source>
        <translation>Anfragedatei importieren</translation>
    </message>
    <message>
        <source>Export as a query file</source>
        <translation>Als Anfragedatei exportieren</translation>
    </message>
    <message>
        <source>Generate queries</source>
        <translation>Anfragen erzeugen</translation>
    </message>
    <message>
        <source>The queries are generated.</source>
        <translation>Die Anfragen sind erzeugt.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Generating queries</source>
        <translation>Anfragen werden erzeugt</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>This can&apos;t be undone. Runs that used it keep their results, but can&apos;t be run again.</source>
        <translation>Das lässt sich nicht rückgängig machen. Läufe, die sie verwendet haben, behalten ihre Ergebnisse, lassen sich aber nicht wiederholen.</translation>
    </message>
    <message>
        <source>The query set “%1” could not be saved. Discard its changes?</source>
        <translation>Die Anfragesammlung „%1“ konnte nicht gespeichert werden. Ihre Änderungen verwerfen?</translation>
    </message>
    <message>
        <source>To keep them, cancel, and make room on the disk or export the set to another.</source>
        <translation>Um sie zu behalten, brechen Sie ab und schaffen Sie Platz auf dem Datenträger oder exportieren Sie die Sammlung auf einen anderen.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>limno::LatencyPanel</name>
    <message>
        <source>Click a ringed outlier or a bar to see its query and why it took that long.</source>
        <translation>Klicken Sie auf einen umringten Ausreißer oder einen Balken, um die Anfrage und den Grund ihrer Dauer zu sehen.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Stufe</translation>
    </message>
</context>
<context>
    <name>limno::LinkEditor</name>
    <message>
        <source>No column was found to refer to another. Add a link below.</source>
        <translation>Keine Spalte verweist erkennbar auf eine andere. Fügen Sie unten eine Verknüpfung hinzu.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Verknüpfen</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verknüpfungen</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>refers to</source>
        <translation>verweist auf</translation>
    </message>
</context>
<context>
    <name>limno::LivePage</name>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Pause drawing</source>
        <translation>Zeichnen anhalten</translation>
    </message>
    <message>
        <source>The run goes on. Without drawing, it has the processor to itself.</source>
        <translation>Der Lauf geht weiter. Ohne das Zeichnen hat er den Prozessor für sich.</translation>
    </message>
    <message>
        <source>Show the results</source>
        <translation>Ergebnisse zeigen</translation>
    </message>
    <message>
        <source>Nothing is running</source>
        <translation>Es läuft nichts</translation>
    </message>
    <message>
        <source>Start a run, and its charts fill in here as the samples arrive.</source>
        <translation>Starten Sie einen Lauf, und seine Diagramme füllen sich hier, sobald Messwerte eintreffen.</translation>
    </message>
    <message>
        <source>Set up a run</source>
        <translation>Lauf einrichten</translation>
    </message>
    <message>
        <source>Run the demo</source>
        <translation>Demo starten</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%1 auf %2: %3</translation>
    </message>
    <message>
        <source>Queries done</source>
        <translation>Erledigte Anfragen</translation>
    </message>
    <message>
        <source>Each repetition counts; warm-ups don&apos;t</source>
        <translation>Jede Wiederholung zählt, das Aufwärmen nicht</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Zeit überschritten</translation>
    </message>
    <message>
        <source>Writes and reads done</source>
        <translation>Geschrieben und gelesen</translation>
    </message>
</context>
<context>
    <name>limno::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Import files…</source>
        <translation>Dateien &amp;importieren…</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>&amp;Ordner importieren…</translation>
    </message>
    <message>
        <source>&amp;Generate a dataset…</source>
        <translation>Datensatz er&amp;zeugen…</translation>
    </message>
    <message>
        <source>&amp;Open a plan…</source>
        <translation>&amp;Plan öffnen…</translation>
    </message>
    <message>
        <source>&amp;Save the plan…</source>
        <translation>Plan &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Export the report…</source>
        <translation>Bericht &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lauf</translation>
    </message>
    <message>
        <source>&amp;Start the run</source>
        <translation>Lauf &amp;starten</translation>
    </message>
    <message>
        <source>Run the &amp;demo</source>
        <translation>&amp;Demo starten</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Abbrechen</translation>
    </message>
    <message>
        <source>“%1” is still under way. Stop it and quit?</source>
        <translation>„%1“ ist noch im Gang. Abbrechen und beenden?</translation>
    </message>
    <message>
        <source>A run keeps all that it has measured so far.</source>
        <translation>Ein Lauf behält alles, was er bisher gemessen hat.</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>Stoppen und beenden</translation>
    </message>
    <message>
        <source>&amp;Download public data…</source>
        <translation>Öffentliche Daten &amp;herunterladen…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual for this page</source>
        <translation>&amp;Handbuch zu dieser Seite</translation>
    </message>
</context>
<context>
    <name>limno::ManualWindow</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Limno&apos;s manual</source>
        <translation>Limnos Handbuch</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>This file is among Limno&apos;s sources, and no part of the manual.</source>
        <translation>Diese Datei gehört zu Limnos Quellen und nicht zum Handbuch.</translation>
    </message>
</context>
<context>
    <name>limno::Menus</name>
    <message>
        <source>About Limno</source>
        <translation>Über Limno</translation>
    </message>
    <message>
        <source>Limno %1, a benchmarking workbench for data lakes.

Workspace: %2

This program uses Qt Charts, and so is bound by the GPL, version 3. The German text is model-translated.</source>
        <translation>Limno %1, eine Benchmark-Werkbank für Data Lakes.

Arbeitsbereich: %2

Dieses Programm verwendet Qt Charts und unterliegt daher der GPL, Version 3. Der deutsche Text wurde von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language changes when Limno is next started.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Limno.</translation>
    </message>
    <message>
        <source>&amp;About Limno</source>
        <translation>Über &amp;Limno</translation>
    </message>
</context>
<context>
    <name>limno::MessageLine</name>
    <message>
        <source>Details…</source>
        <translation>Details…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
</context>
<context>
    <name>limno::NameDialog</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>limno::PlanForm</name>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>One per core (%1)</source>
        <translation>Einer je Kern (%1)</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Engines</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>Choose at least one engine.</source>
        <translation>Wählen Sie mindestens eine Engine.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Several numbers, as in 1, 2, 4, measure each set-up with each</source>
        <translation>Mehrere Zahlen wie 1, 2, 4 messen jeden Aufbau mit jeder davon</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>How long one query or write may take</source>
        <translation>Wie lange eine Anfrage oder ein Schreibvorgang dauern darf</translation>
    </message>
    <message>
        <source>For generated data and queries, and the order of the set-ups</source>
        <translation>Für erzeugte Daten und Anfragen und die Reihenfolge der Aufbauten</translation>
    </message>
    <message>
        <source>More on measuring</source>
        <translation>Mehr zum Messen</translation>
    </message>
</context>
<context>
    <name>limno::PlanTextEdit</name>
    <message>
        <source>The plan as TOML</source>
        <translation>Der Plan als TOML</translation>
    </message>
</context>
<context>
    <name>limno::PlanView</name>
    <message>
        <source>The plan as TOML</source>
        <translation>Der Plan als TOML</translation>
    </message>
</context>
<context>
    <name>limno::ProfileCard</name>
    <message>
        <source>There is no profile.</source>
        <translation>Es gibt kein Profil.</translation>
    </message>
    <message>
        <source>The first rows that differ</source>
        <translation>Die ersten abweichenden Zeilen</translation>
    </message>
    <message>
        <source>Nothing stands out.</source>
        <translation>Nichts fällt auf.</translation>
    </message>
    <message>
        <source>Try this</source>
        <translation>Das versuchen</translation>
    </message>
    <message>
        <source>Opens the plan with one more set-up, which has this layout</source>
        <translation>Öffnet den Plan mit einem weiteren Aufbau, der dieses Layout hat</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operatoren</translation>
    </message>
    <message>
        <source>Suggested layout: %1</source>
        <translation>Vorgeschlagenes Layout: %1</translation>
    </message>
    <message>
        <source>Tried in this run, as %1: %2</source>
        <translation>In diesem Lauf versucht, als %1: %2</translation>
    </message>
</context>
<context>
    <name>limno::QueriesPage</name>
    <message>
        <source>Queries</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Kind of queries</source>
        <translation>Art der Anfragen</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Stichwörter</translation>
    </message>
</context>
<context>
    <name>limno::QueryConfigForm</name>
    <message>
        <source>How many queries of one common keyword</source>
        <translation>Wie viele Anfragen mit einem häufigen Stichwort</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Single keywords</source>
        <translation>Einzelne Wörter</translation>
    </message>
    <message>
        <source>Random keywords</source>
        <translation>Zufällige Wörter</translation>
    </message>
    <message>
        <source>Connected keywords</source>
        <translation>Verbundene Wörter</translation>
    </message>
    <message>
        <source>Keywords of one node</source>
        <translation>Wörter eines Knotens</translation>
    </message>
    <message>
        <source>Keywords per query. Each number makes a group, as in 5, 10.</source>
        <translation>Stichwörter je Anfrage. Jede Zahl ergibt eine Gruppe, etwa 5, 10.</translation>
    </message>
    <message>
        <source>Queries per group</source>
        <translation>Anfragen je Gruppe</translation>
    </message>
</context>
<context>
    <name>limno::QueryEditor</name>
    <message>
        <source>No queries yet. Generate some, or add your own.</source>
        <translation>Noch keine Anfragen. Erzeugen Sie welche oder fügen Sie eigene hinzu.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Anfragen</translation>
    </message>
</context>
<context>
    <name>limno::QueryFilesEditor</name>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>An engine can have a text of its own, for SQL that differs between dialects</source>
        <translation>Eine Engine kann einen eigenen Text haben, für SQL, das sich zwischen Dialekten unterscheidet</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>All engines</source>
        <translation>Alle Engines</translation>
    </message>
    <message>
        <source>%1 (its own)</source>
        <translation>%1 (eigener)</translation>
    </message>
    <message>
        <source>%1 gets the text for all engines. Change it here to give it one of its own.</source>
        <translation>%1 erhält den Text für alle Engines. Ändern Sie ihn hier, um ihr einen eigenen zu geben.</translation>
    </message>
    <message>
        <source>Your text will go to every engine: the workload&apos;s own overrides of this query no longer apply.</source>
        <translation>Ihr Text geht an jede Engine: Die eigenen Fassungen der Arbeitslast gelten für diese Anfrage nicht mehr.</translation>
    </message>
    <message>
        <source>Rename the query</source>
        <translation>Anfrage umbenennen</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>%1 löschen?</translation>
    </message>
    <message>
        <source>The query&apos;s other texts are kept.</source>
        <translation>Die anderen Texte der Anfrage bleiben erhalten.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete the query “%1”?</source>
        <translation>Die Anfrage „%1“ löschen?</translation>
    </message>
    <message>
        <source>All its texts and its expected result are deleted. This can&apos;t be undone.</source>
        <translation>Alle ihre Texte und ihr erwartetes Ergebnis werden gelöscht. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Text for</source>
        <translation>Text für</translation>
    </message>
</context>
<context>
    <name>limno::QueryFolderModel</name>
    <message>
        <source>A query&apos;s name can&apos;t hold a point or a slash.</source>
        <translation>Der Name einer Anfrage darf weder Punkt noch Schrägstrich enthalten.</translation>
    </message>
    <message>
        <source>The queries in %1 could not be saved. Discard their changes?</source>
        <translation>Die Anfragen in %1 ließen sich nicht speichern. Ihre Änderungen verwerfen?</translation>
    </message>
    <message>
        <source>To keep them, cancel, and copy their text.</source>
        <translation>Um sie zu behalten, brechen Sie ab und kopieren Sie ihren Text.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>limno::QueryModel</name>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Occurrences</source>
        <translation>Vorkommen</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Change query</source>
        <translation>Anfrage ändern</translation>
    </message>
    <message>
        <source>Add queries</source>
        <translation>Anfragen hinzufügen</translation>
    </message>
    <message>
        <source>Delete queries</source>
        <translation>Anfragen löschen</translation>
    </message>
    <message>
        <source>Move query</source>
        <translation>Anfrage verschieben</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>erzeugt</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>eigene</translation>
    </message>
    <message>
        <source>no keyword</source>
        <translation>kein Stichwort</translation>
    </message>
    <message>
        <source>more than %1 keywords</source>
        <translation>mehr als %1 Stichwörter</translation>
    </message>
    <message>
        <source>unknown: %1</source>
        <translation>unbekannt: %1</translation>
    </message>
</context>
<context>
    <name>limno::QueryPanel</name>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>This run has not kept its SQL.</source>
        <translation>Dieser Lauf hat sein SQL nicht aufbewahrt.</translation>
    </message>
    <message>
        <source>The slowest come first. Each profile is of one more, untimed execution, with its costliest operator marked.</source>
        <translation>Die langsamsten stehen vorn. Jedes Profil stammt von einer weiteren, nicht gemessenen Ausführung; ihr teuerster Operator ist markiert.</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Try this</source>
        <translation>Das versuchen</translation>
    </message>
    <message>
        <source>The set-up %1 has the suggested layout. Press “Start the run” to measure it.</source>
        <translation>Der Aufbau %1 hat das vorgeschlagene Layout. Drücken Sie „Lauf starten“, um ihn zu messen.</translation>
    </message>
</context>
<context>
    <name>limno::ReadingKeysDialog</name>
    <message>
        <source>How to read %1</source>
        <translation>So wird %1 gelesen</translation>
    </message>
    <message>
        <source>One character, or \t for a tab, or the word space</source>
        <translation>Ein Zeichen, \t für einen Tabulator oder das Wort space</translation>
    </message>
    <message>
        <source>Set only what Limno can&apos;t tell, or guesses wrong.</source>
        <translation>Stellen Sie nur ein, was Limno nicht erkennt oder falsch errät.</translation>
    </message>
    <message>
        <source>Read it so</source>
        <translation>So lesen</translation>
    </message>
</context>
<context>
    <name>limno::ResultsPage</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Log axes</source>
        <translation>Log. Achsen</translation>
    </message>
    <message>
        <source>Export the report…</source>
        <translation>Bericht exportieren…</translation>
    </message>
    <message>
        <source>This run had no problems and no warnings.</source>
        <translation>Dieser Lauf hatte keine Probleme und keine Warnungen.</translation>
    </message>
    <message>
        <source>Against scale</source>
        <translation>Über die Stufen</translation>
    </message>
    <message>
        <source>Each query</source>
        <translation>Einzelne Anfragen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Plan and machine</source>
        <translation>Plan und Rechner</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Noch keine Ergebnisse</translation>
    </message>
    <message>
        <source>Once a run has ended, its verdict, table and charts are here.</source>
        <translation>Sobald ein Lauf beendet ist, stehen hier sein Urteil, seine Tabelle und seine Diagramme.</translation>
    </message>
    <message>
        <source>Run the demo</source>
        <translation>Demo starten</translation>
    </message>
    <message>
        <source>Set up a run</source>
        <translation>Lauf einrichten</translation>
    </message>
    <message>
        <source>Choose where the report&apos;s folder goes</source>
        <translation>Ort für den Ordner des Berichts wählen</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Run and machine</source>
        <translation>Lauf und Rechner</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Copy the summary</source>
        <translation>Zusammenfassung kopieren</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>The summary is on the clipboard, as Markdown.</source>
        <translation>Die Zusammenfassung liegt als Markdown in der Zwischenablage.</translation>
    </message>
</context>
<context>
    <name>limno::RunModel</name>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Set-ups</source>
        <translation>Aufbauten</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
</context>
<context>
    <name>limno::RunPage</name>
    <message>
        <source>Run</source>
        <comment>the page</comment>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Save plan…</source>
        <translation>Plan speichern…</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>Gründlich</translation>
    </message>
    <message>
        <source>Open plan…</source>
        <translation>Plan öffnen…</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>optional</translation>
    </message>
    <message>
        <source>Copy the batch command</source>
        <translation>Batch-Befehl kopieren</translation>
    </message>
    <message>
        <source>Start the run</source>
        <translation>Lauf starten</translation>
    </message>
    <message>
        <source>Open a plan</source>
        <translation>Plan öffnen</translation>
    </message>
    <message>
        <source>Plans (*.toml);;All files (*)</source>
        <translation>Pläne (*.toml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save the plan</source>
        <translation>Plan speichern</translation>
    </message>
    <message>
        <source>The command is on the clipboard. Paste it into a terminal.</source>
        <translation>Der Befehl liegt in der Zwischenablage. Fügen Sie ihn in ein Terminal ein.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Tries the data, queries and connections, and measures nothing</source>
        <translation>Probiert Daten, Anfragen und Verbindungen aus und misst nichts</translation>
    </message>
    <message>
        <source>Ready plans</source>
        <translation>Fertige Pläne</translation>
    </message>
    <message>
        <source>Your other plan is kept: choose the suite “%1” to go back to it.</source>
        <translation>Ihr anderer Plan bleibt erhalten: Wählen Sie die Suite „%1“, um zu ihm zurückzukehren.</translation>
    </message>
    <message>
        <source>Replace the plan that you have filled in?</source>
        <translation>Den ausgefüllten Plan ersetzen?</translation>
    </message>
    <message>
        <source>Its changes have been neither saved nor run.</source>
        <translation>Seine Änderungen wurden weder gespeichert noch ausgeführt.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Show all settings</source>
        <translation>Alle Einstellungen zeigen</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Optimieren</translation>
    </message>
    <message>
        <source>Tries the layouts that the findings suggest for up to ten minutes, and confirms their gain</source>
        <translation>Versucht bis zu zehn Minuten lang die Layouts, die die Befunde nahelegen, und bestätigt ihren Gewinn</translation>
    </message>
    <message>
        <source>A secret was not kept. Type it in again where *** stands.</source>
        <translation>Ein Geheimnis wurde nicht aufbewahrt. Geben Sie es dort neu ein, wo *** steht.</translation>
    </message>
    <message>
        <source>This would replace your unsaved plan of the suite “%1”. Choose that suite first.</source>
        <translation>Das würde Ihren ungespeicherten Plan der Suite „%1“ ersetzen. Wählen Sie zuerst diese Suite.</translation>
    </message>
</context>
<context>
    <name>limno::RunsPanel</name>
    <message>
        <source>Search the runs</source>
        <translation>Läufe durchsuchen</translation>
    </message>
    <message>
        <source>No run matches the search.</source>
        <translation>Kein Lauf passt zur Suche.</translation>
    </message>
    <message>
        <source>Double-click a label or a note to change it.</source>
        <translation>Ein Doppelklick ändert Bezeichnung oder Notiz.</translation>
    </message>
    <message>
        <source>Show the results</source>
        <translation>Ergebnisse zeigen</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Export the run</source>
        <translation>Lauf exportieren</translation>
    </message>
    <message>
        <source>Runs (*.json);;All files (*)</source>
        <translation>Läufe (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import runs</source>
        <translation>Läufe importieren</translation>
    </message>
    <message>
        <source>Choose where the report&apos;s folder goes</source>
        <translation>Ort für den Ordner des Berichts wählen</translation>
    </message>
    <message>
        <source>Delete run %1?</source>
        <translation>Lauf %1 löschen?</translation>
    </message>
    <message>
        <source>Delete these %1 runs?</source>
        <translation>Diese %1 Läufe löschen?</translation>
    </message>
    <message>
        <source>The samples are deleted too. This can&apos;t be undone.</source>
        <translation>Auch die Messwerte werden gelöscht. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>“%1”, which this run used, has been renamed or deleted.</source>
        <translation>„%1“, das dieser Lauf verwendet hat, wurde umbenannt oder gelöscht.</translation>
    </message>
    <message>
        <source>Open the plan to choose it again, or another in its place.</source>
        <translation>Öffnen Sie den Plan, um es erneut oder etwas anderes zu wählen.</translation>
    </message>
    <message>
        <source>Open the plan</source>
        <translation>Plan öffnen</translation>
    </message>
    <message>
        <source>A secret or a worker&apos;s arguments were not kept with this run.</source>
        <translation>Ein Geheimnis oder die Argumente eines Workers wurden mit diesem Lauf nicht aufbewahrt.</translation>
    </message>
    <message>
        <source>Open the plan to fill in what stands as *** in its set-ups.</source>
        <translation>Öffnen Sie den Plan, um einzutragen, was in seinen Aufbauten als *** steht.</translation>
    </message>
    <message>
        <source>Select two runs to compare them, or one to compare its set-ups</source>
        <translation>Markieren Sie zwei Läufe, um sie zu vergleichen, oder einen, um seine Aufbauten zu vergleichen</translation>
    </message>
</context>
<context>
    <name>limno::SampleModel</name>
    <message>
        <source>Scale</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Repetition</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>warm-up %1</source>
        <translation>Aufwärmen %1</translation>
    </message>
</context>
<context>
    <name>limno::Session</name>
    <message>
        <source>Canceled: %1</source>
        <translation>Abgebrochen: %1</translation>
    </message>
    <message>
        <source>The dataset “%1” is ready.</source>
        <translation>Der Datensatz „%1“ ist bereit.</translation>
    </message>
    <message>
        <source>The dataset “%1” is ready, with warnings.</source>
        <translation>Der Datensatz „%1“ ist bereit, mit Warnungen.</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>%1 wird importiert</translation>
    </message>
    <message>
        <source>Generating %1</source>
        <translation>%1 wird erzeugt</translation>
    </message>
    <message>
        <source>Running %1</source>
        <translation>%1 läuft</translation>
    </message>
    <message>
        <source>%1 has ended: %2</source>
        <translation>%1 ist beendet: %2</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Der Bericht wird geschrieben</translation>
    </message>
    <message>
        <source>The report is in %1</source>
        <translation>Der Bericht liegt in %1</translation>
    </message>
    <message>
        <source>Saving the chart</source>
        <translation>Das Diagramm wird gespeichert</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>%1 wird geprüft</translation>
    </message>
    <message>
        <source>The plan can run.</source>
        <translation>Der Plan kann laufen.</translation>
    </message>
    <message>
        <source>The plan can run, but: %1</source>
        <translation>Der Plan kann laufen, aber: %1</translation>
    </message>
</context>
<context>
    <name>limno::SetupDialog</name>
    <message>
        <source>Set-up</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>A worker of your own</source>
        <translation>Ein eigener Worker</translation>
    </message>
    <message>
        <source>Use this set-up</source>
        <translation>Aufbau übernehmen</translation>
    </message>
    <message>
        <source>Give the set-up a name.</source>
        <translation>Dem Aufbau fehlt ein Name.</translation>
    </message>
    <message>
        <source>Another set-up has this name.</source>
        <translation>Ein anderer Aufbau hat diesen Namen.</translation>
    </message>
    <message>
        <source>Name the worker&apos;s command.</source>
        <translation>Der Befehl des Workers fehlt.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>The engine&apos;s default</source>
        <translation>Vorgabe der Engine</translation>
    </message>
    <message>
        <source>Table format</source>
        <translation>Tabellenformat</translation>
    </message>
</context>
<context>
    <name>limno::SetupList</name>
    <message>
        <source>Set-ups</source>
        <translation>Aufbauten</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Hinzufügen…</translation>
    </message>
    <message>
        <source>Change %1…</source>
        <translation>%1 ändern…</translation>
    </message>
</context>
<context>
    <name>limno::SqlForm</name>
    <message>
        <source>table.column, table.column</source>
        <translation>tabelle.spalte, tabelle.spalte</translation>
    </message>
    <message>
        <source>A key becomes buckets or an index, where the engine has them</source>
        <translation>Ein Schlüssel wird zu Buckets oder einem Index, wo die Engine sie hat</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Of .sql files</source>
        <translation>Mit .sql-Dateien</translation>
    </message>
    <message>
        <source>write each as table.column.</source>
        <translation>Schreiben Sie jeden als tabelle.spalte.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>CSV, Excel, JSON or Parquet</source>
        <translation>CSV, Excel, JSON oder Parquet</translation>
    </message>
    <message>
        <source>Derived from %1</source>
        <translation>Abgeleitet von %1</translation>
    </message>
    <message>
        <source>Generated; or your generator&apos;s</source>
        <translation>Erzeugt; oder die Ihres Generators</translation>
    </message>
    <message>
        <source>The workload&apos;s; or also yours</source>
        <translation>Die der Arbeitslast; oder auch Ihre</translation>
    </message>
    <message>
        <source>My files</source>
        <translation>Meine Dateien</translation>
    </message>
    <message>
        <source>Edit the queries</source>
        <translation>Anfragen bearbeiten</translation>
    </message>
    <message>
        <source>More on tables and queries</source>
        <translation>Mehr zu Tabellen und Anfragen</translation>
    </message>
    <message>
        <source>Those of the dataset</source>
        <translation>Die des Datensatzes</translation>
    </message>
    <message>
        <source>Choose the folder of your queries, or press “Edit the queries” to write some.</source>
        <translation>Wählen Sie den Ordner Ihrer Anfragen oder drücken Sie „Anfragen bearbeiten“, um welche zu schreiben.</translation>
    </message>
</context>
<context>
    <name>limno::SqlPage</name>
    <message>
        <source>Benchmark these</source>
        <translation>Damit messen</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Double-click a name, or press Enter on it, to put it into the query</source>
        <translation>Ein Doppelklick auf einen Namen oder die Eingabetaste setzt ihn in die Anfrage</translation>
    </message>
    <message>
        <source>SQL needs tables</source>
        <translation>SQL braucht Tabellen</translation>
    </message>
    <message>
        <source>Import CSV, Excel, JSON or Parquet files, or drop them on this window. For other tables, press “Edit the queries” on the Run page.</source>
        <translation>Importieren Sie CSV-, Excel-, JSON- oder Parquet-Dateien oder ziehen Sie sie auf dieses Fenster. Für andere Tabellen drücken Sie „Anfragen bearbeiten“ auf der Seite Lauf.</translation>
    </message>
    <message>
        <source>Import files…</source>
        <translation>Dateien importieren…</translation>
    </message>
    <message>
        <source>No tables</source>
        <translation>Keine Tabellen</translation>
    </message>
    <message>
        <source>The plan on the Run page</source>
        <translation>Der Plan auf der Seite Lauf</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>&amp;Choose another…</source>
        <translation>Andere &amp;wählen…</translation>
    </message>
    <message>
        <source>&amp;Read it again</source>
        <translation>Neu &amp;lesen</translation>
    </message>
    <message>
        <source>Reading every row…</source>
        <translation>Lese jede Zeile…</translation>
    </message>
    <message>
        <source>Choose the folder for your queries</source>
        <translation>Ordner für Ihre Anfragen wählen</translation>
    </message>
</context>
<context>
    <name>limno::SqlTextEdit</name>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Write a query. Ctrl+Enter runs it, and Ctrl+Space completes a name.</source>
        <translation>Schreiben Sie eine Anfrage. Strg+Eingabe führt sie aus, und Strg+Leertaste vervollständigt einen Namen.</translation>
    </message>
</context>
<context>
    <name>limno::StartPage</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Run the demo</source>
        <translation>Demo starten</translation>
    </message>
    <message>
        <source>See it work</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>No datasets yet. Import files to make one.</source>
        <translation>Noch keine Datensätze. Importieren Sie Dateien.</translation>
    </message>
    <message>
        <source>No runs yet. Try the demo.</source>
        <translation>Noch keine Läufe. Probieren Sie die Demo.</translation>
    </message>
    <message>
        <source>Recent datasets</source>
        <translation>Letzte Datensätze</translation>
    </message>
    <message>
        <source>Recent runs</source>
        <translation>Letzte Läufe</translation>
    </message>
    <message>
        <source>What would you like to find out?</source>
        <translation>Was möchten Sie herausfinden?</translation>
    </message>
    <message>
        <source>Compare engines on my tables</source>
        <translation>Engines auf meinen Tabellen vergleichen</translation>
    </message>
    <message>
        <source>Bring CSV, Excel, JSON or Parquet files, and write your queries. You can also drop files on this window.</source>
        <translation>Bringen Sie CSV-, Excel-, JSON- oder Parquet-Dateien mit und schreiben Sie Ihre Anfragen. Sie können Dateien auch auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Dateien wählen…</translation>
    </message>
    <message>
        <source>Run a standard benchmark</source>
        <translation>Einen Standard-Benchmark starten</translation>
    </message>
    <message>
        <source>22 queries derived from TPC-H, on DuckDB, PostgreSQL and SQLite.</source>
        <translation>22 von TPC-H abgeleitete Anfragen auf DuckDB, PostgreSQL und SQLite.</translation>
    </message>
    <message>
        <source>Open the plan</source>
        <translation>Plan öffnen</translation>
    </message>
    <message>
        <source>Test writes</source>
        <translation>Schreiben testen</translation>
    </message>
    <message>
        <source>Updates, deletes and change-data capture on the table formats of a lake.</source>
        <translation>Ändern, Löschen und Change Data Capture auf den Tabellenformaten eines Lakes.</translation>
    </message>
    <message>
        <source>Test a stream</source>
        <translation>Einen Strom testen</translation>
    </message>
    <message>
        <source>How soon events from Kafka can be queried, and at what rate.</source>
        <translation>Wie bald sich Ereignisse aus Kafka abfragen lassen, und bei welcher Rate.</translation>
    </message>
    <message>
        <source>Search by keywords</source>
        <translation>Nach Stichwörtern suchen</translation>
    </message>
    <message>
        <source>Your newest dataset as one graph, or else generated papers.</source>
        <translation>Ihr neuester Datensatz als ein Graph, sonst erzeugte Publikationen.</translation>
    </message>
    <message>
        <source>A small benchmark with live charts. It takes a few seconds and needs no files.</source>
        <translation>Ein kleiner Benchmark mit Live-Diagrammen. Er dauert wenige Sekunden und braucht keine Dateien.</translation>
    </message>
    <message>
        <source>Import a folder</source>
        <translation>Einen Ordner importieren</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>Ordner…</translation>
    </message>
</context>
<context>
    <name>limno::StatisticsPanel</name>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Every record was read without a warning.</source>
        <translation>Jeder Eintrag wurde ohne Warnung gelesen.</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Warnings (%1)</source>
        <translation>Warnungen (%1)</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Stichwörter</translation>
    </message>
    <message>
        <source>Different keywords in all nodes</source>
        <translation>Verschiedene Stichwörter in allen Knoten</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>Parts of the graph with no edge between them</source>
        <translation>Teile des Graphen, zwischen denen keine Kante verläuft</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>The largest neighborhoods within the radius of a node: what a search ranks</source>
        <translation>Die größten Umgebungen im Radius eines Knotens: Sie werden von einer Suche gereiht</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>Auf der Platte</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation>Hubs</translation>
    </message>
    <message>
        <source>Top keywords</source>
        <translation>Häufigste Stichwörter</translation>
    </message>
</context>
<context>
    <name>limno::StreamForm</name>
    <message>
        <source>Kafka</source>
        <translation>Kafka</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Bestellungen</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>use a number, such as 2500.</source>
        <translation>geben Sie eine Zahl wie 2500 an.</translation>
    </message>
    <message>
        <source>From there, find the highest rate</source>
        <translation>Von dort die höchste Rate suchen</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Ausfälle</translation>
    </message>
</context>
<context>
    <name>limno::SummaryPanel</name>
    <message>
        <source>A problem: %1 on %2 (%3).</source>
        <translation>Ein Problem: %1 auf %2 (%3).</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>Grund ansehen</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Slowest: %1 on %2, with a median of %3.</source>
        <translation>Am langsamsten: %1 auf %2, mit einem Median von %3.</translation>
    </message>
</context>
<context>
    <name>limno::TablesPanel</name>
    <message>
        <source>How to read it…</source>
        <translation>Leseweise…</translation>
    </message>
    <message>
        <source>As guessed</source>
        <translation>Wie erraten</translation>
    </message>
    <message>
        <source>Choose a type, or type one such as decimal(7,2) and press Enter</source>
        <translation>Wählen Sie einen Typ oder geben Sie einen wie decimal(7,2) ein und drücken Sie die Eingabetaste</translation>
    </message>
    <message>
        <source>A key becomes buckets or an index, where the engine has them</source>
        <translation>Ein Schlüssel wird zu Buckets oder einem Index, wo die Engine sie hat</translation>
    </message>
    <message>
        <source>Reading every row…</source>
        <translation>Lese jede Zeile…</translation>
    </message>
    <message>
        <source>Rows: %1.</source>
        <translation>Zeilen: %1.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Not changed: %1</source>
        <translation>Nicht geändert: %1</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>Erste Zeilen</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Part of the key</source>
        <translation>Teil des Schlüssels</translation>
    </message>
</context>
<context>
    <name>limno::TaskPanel</name>
    <message>
        <source>Scale</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
</context>
<context>
    <name>limno::TrendPanel</name>
    <message>
        <source>Run this plan again to see a trend.</source>
        <translation>Wiederholen Sie diesen Plan, um einen Trend zu sehen.</translation>
    </message>
    <message>
        <source>The last %1 finished runs on the same data and queries.</source>
        <translation>Die letzten %1 beendeten Läufe mit denselben Daten und Anfragen.</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
</context>
</TS>
