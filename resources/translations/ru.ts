<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
 <context>
  <name>FuzzyDesk</name>
  <message>
   <source>Cluster</source>
   <extracomment>views/profiles</extracomment>
   <translation>Кластер</translation>
  </message>
  <message>
   <source>A value of type {kind} names no file. Give a path or, for a table, a DataFrame.</source>
   <extracomment>fuzzydesk/analysis</extracomment>
   <translation>Значение типа {kind} не указывает на файл. Укажите путь или, для таблицы, DataFrame.</translation>
  </message>
  <message>
   <source>{name} has no result. Open it, press Run and save it.</source>
   <extracomment>cli/assign</extracomment>
   <translation>В {name} нет результата. Откройте его, нажмите «Запустить» и сохраните.</translation>
  </message>
  <message>
   <source>Cluster {cluster}: from {before:.1%} to {after:.1%} ({p})</source>
   <extracomment>cli/assign</extracomment>
   <translation>Кластер {cluster}: с {before:.1%} до {after:.1%} ({p})</translation>
  </message>
  <message>
   <source>Warning: {text}</source>
   <extracomment>cli/console</extracomment>
   <translation>Предупреждение: {text}</translation>
  </message>
  <message>
   <source>{name} was written.</source>
   <extracomment>commands/saving</extracomment>
   <translation>Файл {name} записан.</translation>
  </message>
  <message numerus="yes">
   <source>You asked for {count} column clusters, but the table has only {n} column with values. Ask for fewer clusters.</source>
   <extracomment>core/checks</extracomment>
   <translation>
    <numerusform>Задано кластеров столбцов: {count}, но в таблице только {n} столбец со значениями. Уменьшите число кластеров.</numerusform>
    <numerusform>Задано кластеров столбцов: {count}, но в таблице только {n} столбца со значениями. Уменьшите число кластеров.</numerusform>
    <numerusform>Задано кластеров столбцов: {count}, но в таблице только {n} столбцов со значениями. Уменьшите число кластеров.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>You asked for {count} row clusters, but the table has only {n} distinct row; the others are copies. Ask for fewer clusters.</source>
   <extracomment>core/checks</extracomment>
   <translation>
    <numerusform>Задано кластеров строк: {count}, но в таблице только {n} уникальная строка; остальные — копии. Уменьшите число кластеров.</numerusform>
    <numerusform>Задано кластеров строк: {count}, но в таблице только {n} уникальные строки; остальные — копии. Уменьшите число кластеров.</numerusform>
    <numerusform>Задано кластеров строк: {count}, но в таблице только {n} уникальных строк; остальные — копии. Уменьшите число кластеров.</numerusform>
   </translation>
  </message>
  <message>
   <source>{value} cannot be a number of clusters. Use auto, or a whole number from 1 up.</source>
   <extracomment>core/checks</extracomment>
   <translation>{value} не может быть числом кластеров. Укажите auto или целое число от 1.</translation>
  </message>
  <message numerus="yes">
   <source>You asked for {count} row clusters, but the table has only {n} row with values. Ask for fewer clusters.</source>
   <extracomment>core/checks</extracomment>
   <translation>
    <numerusform>Задано кластеров строк: {count}, но в таблице только {n} строка со значениями. Уменьшите число кластеров.</numerusform>
    <numerusform>Задано кластеров строк: {count}, но в таблице только {n} строки со значениями. Уменьшите число кластеров.</numerusform>
    <numerusform>Задано кластеров строк: {count}, но в таблице только {n} строк со значениями. Уменьшите число кластеров.</numerusform>
   </translation>
  </message>
  <message>
   <source>{value} cannot be a fuzzifier. Use auto, or a number from 1 to {most}.</source>
   <extracomment>core/checks</extracomment>
   <translation>{value} не может быть показателем нечёткости. Укажите auto или число от 1 до {most}.</translation>
  </message>
  <message>
   <source>{value} cannot be {name}. Use a positive number.</source>
   <extracomment>core/checks</extracomment>
   <translation>{value} — недопустимое значение для {name}. Укажите положительное число.</translation>
  </message>
  <message>
   <source>Every value in the table is the same, so there is nothing to cluster. Choose a table whose values differ.</source>
   <extracomment>core/intake</extracomment>
   <translation>Все значения в таблице одинаковы, группировать нечего. Выберите таблицу с разными значениями.</translation>
  </message>
  <message>
   <source>Every row of the table is the same (its columns are constant), so there is nothing to cluster. Choose a table whose rows differ.</source>
   <extracomment>core/intake</extracomment>
   <translation>Все строки таблицы одинаковы (столбцы постоянны), группировать нечего. Выберите таблицу с разными строками.</translation>
  </message>
  <message>
   <source>There are no numbers to analyse. Choose a table that has some.</source>
   <extracomment>core/intake</extracomment>
   <translation>Нет чисел для анализа. Выберите таблицу с числами.</translation>
  </message>
  <message>
   <source>The table holds an infinite value. Use finite numbers, or leave the cell empty.</source>
   <extracomment>core/intake</extracomment>
   <translation>В таблице есть бесконечное значение. Введите конечное число или оставьте ячейку пустой.</translation>
  </message>
  <message>
   <source>Give one weight for each of the {n} rows.</source>
   <extracomment>core/intake</extracomment>
   <translation>Задайте по одному весу для каждой строки (всего строк: {n}).</translation>
  </message>
  <message>
   <source>A weight is negative or not a number. Use weights of 0 or more.</source>
   <extracomment>core/intake</extracomment>
   <translation>Один из весов отрицателен или не является числом. Задайте веса не меньше 0.</translation>
  </message>
  <message>
   <source>Every weight is zero. Give some rows a weight above zero.</source>
   <extracomment>core/intake</extracomment>
   <translation>Все веса равны нулю. Задайте некоторым строкам вес больше нуля.</translation>
  </message>
  <message>
   <source>At this threshold the table splits into more than {count} clusters. Raise the threshold, or leave it automatic.</source>
   <extracomment>hierarchy/classic</extracomment>
   <translation>При таком пороге число кластеров превышает {count}. Повысьте порог или оставьте его автоматическим.</translation>
  </message>
  <message>
   <source>This cluster's members do not make {parts} parts. Ask for fewer.</source>
   <extracomment>hierarchy/editing</extracomment>
   <translation>Этот кластер не делится на столько частей ({parts}). Задайте меньше.</translation>
  </message>
  <message>
   <source>This cluster cannot be split: it has no two members that differ.</source>
   <extracomment>hierarchy/editing</extracomment>
   <translation>Этот кластер нельзя разделить: в нём нет двух различных элементов.</translation>
  </message>
  <message>
   <source>The mode must be rows, columns or both.</source>
   <extracomment>selection/hierarchy</extracomment>
   <translation>Режим должен быть rows, columns или both.</translation>
  </message>
  <message>
   <source>{value} cannot be a threshold. Use auto, or a number from 0 to 1.</source>
   <extracomment>selection/hierarchy</extracomment>
   <translation>{value} не может быть порогом. Укажите auto или число от 0 до 1.</translation>
  </message>
  <message>
   <source>X must be a table of finite numbers, with NaN for missing cells. {detail}</source>
   <extracomment>estimators/base</extracomment>
   <translation>X должен быть таблицей конечных чисел с NaN на месте пропусков. {detail}</translation>
  </message>
  <message>
   <source>sample_weight must hold one number for each row.</source>
   <extracomment>estimators/base</extracomment>
   <translation>sample_weight должен содержать по одному числу на строку.</translation>
  </message>
  <message>
   <source>random_state must be a whole number from 0 up.</source>
   <extracomment>estimators/base</extracomment>
   <translation>random_state должен быть целым числом от 0.</translation>
  </message>
  <message>
   <source>{value} cannot be {name}. Use one of {choices}.</source>
   <extracomment>study/arguments</extracomment>
   <translation>{value} — недопустимое значение для {name}. Возможные значения: {choices}.</translation>
  </message>
  <message>
   <source>The algorithm must be one of {names}.</source>
   <extracomment>estimators/two_mode</extracomment>
   <translation>Допустимые алгоритмы: {names}.</translation>
  </message>
  <message>
   <source>Choosing the clusters for {name}</source>
   <extracomment>choose/figure</extracomment>
   <translation>Выбор кластеров: {name}</translation>
  </message>
  <message>
   <source>{name}: {value}</source>
   <extracomment>methods/options</extracomment>
   <translation>{name}: {value}</translation>
  </message>
  <message>
   <source>higher is better</source>
   <extracomment>choose/figure</extracomment>
   <translation>чем больше, тем лучше</translation>
  </message>
  <message>
   <source>lower is better</source>
   <extracomment>choose/figure</extracomment>
   <translation>чем меньше, тем лучше</translation>
  </message>
  <message>
   <source>From a quick search on a sample of {n} rows.</source>
   <extracomment>choose/figure</extracomment>
   <translation>По быстрому поиску на выборке (строк: {n}).</translation>
  </message>
  <message>
   <source>From pairs in a sample of {n} rows.</source>
   <extracomment>choose/figure</extracomment>
   <translation>По парам в выборке (строк: {n}).</translation>
  </message>
  <message>
   <source>Number of clusters</source>
   <extracomment>listings/solutions</extracomment>
   <translation>Число кластеров</translation>
  </message>
  <message>
   <source>recommended</source>
   <extracomment>listings/checks</extracomment>
   <translation>рекомендуется</translation>
  </message>
  <message>
   <source>this result</source>
   <extracomment>listings/solutions</extracomment>
   <translation>этот результат</translation>
  </message>
  <message>
   <source>VAF</source>
   <extracomment>listings/solutions</extracomment>
   <translation>VAF</translation>
  </message>
  <message>
   <source>Fuzzy VAF</source>
   <extracomment>listings/checks</extracomment>
   <translation>Нечёткая VAF</translation>
  </message>
  <message>
   <source>Mean membership</source>
   <extracomment>listings/checks</extracomment>
   <translation>Средняя принадлежность</translation>
  </message>
  <message>
   <source>Fuzziness (fuzzifier s)</source>
   <extracomment>wording/record</extracomment>
   <translation>Нечёткость (показатель s)</translation>
  </message>
  <message>
   <source>Column clusters</source>
   <extracomment>wording/record</extracomment>
   <translation>Кластеры столбцов</translation>
  </message>
  <message>
   <source>Row clusters</source>
   <extracomment>wording/record</extracomment>
   <translation>Кластеры строк</translation>
  </message>
  <message>
   <source>{share:.0%}</source>
   <extracomment>wording/values</extracomment>
   <translation>{share:.0%}</translation>
  </message>
  <message>
   <source>{value}</source>
   <extracomment>wording/values</extracomment>
   <translation>{value}</translation>
  </message>
  <message>
   <source>{name}, %</source>
   <extracomment>choose/figure</extracomment>
   <translation>{name}, %</translation>
  </message>
  <message>
   <source>{value:g}</source>
   <extracomment>compare/algorithms</extracomment>
   <translation>{value:g}</translation>
  </message>
  <message>
   <source>What other fuzziness would do</source>
   <extracomment>choose/figure</extracomment>
   <translation>Что даст другая нечёткость</translation>
  </message>
  <message>
   <source>Other sizes have not been tried yet.</source>
   <extracomment>views/choose</extracomment>
   <translation>Другие размеры ещё не проверялись.</translation>
  </message>
  <message>
   <source>collapsed</source>
   <extracomment>views/choose</extracomment>
   <translation>вырождение</translation>
  </message>
  <message>
   <source>Solutions side by side for {name}</source>
   <extracomment>choose/solutions</extracomment>
   <translation>Сравнение решений для {name}</translation>
  </message>
  <message>
   <source>Ribbons show where the rows go. ✓ stable, ? doubtful and ✕ unstable tell how well a cluster is found again in resamples (overlap, from 0 to 1).</source>
   <extracomment>choose/solutions</extracomment>
   <translation>Ленты показывают, куда переходят строки. Знаки ✓ (устойчив), ? (сомнителен) и ✕ (неустойчив) говорят, насколько кластер повторяется в повторных выборках (совпадение, от 0 до 1).</translation>
  </message>
  <message>
   <source>{vaf:.0%} explained</source>
   <extracomment>choose/solutions</extracomment>
   <translation>объяснено {vaf:.0%}</translation>
  </message>
  <message>
   <source>doubtful</source>
   <extracomment>wording/stability</extracomment>
   <translation>сомнителен</translation>
  </message>
  <message>
   <source>Seconds</source>
   <extracomment>listings/checks</extracomment>
   <translation>Секунды</translation>
  </message>
  <message>
   <source>Agreement (ARI)</source>
   <extracomment>listings/checks</extracomment>
   <translation>Согласие (ARI)</translation>
  </message>
  <message>
   <source>{share:.2%}</source>
   <extracomment>compare/algorithms</extracomment>
   <translation>{share:.2%}</translation>
  </message>
  <message>
   <source>{value:.2f}</source>
   <extracomment>report/profiles</extracomment>
   <translation>{value:.2f}</translation>
  </message>
  <message>
   <source>VAF so far, %</source>
   <extracomment>compare/algorithms</extracomment>
   <translation>Достигнутая VAF, %</translation>
  </message>
  <message>
   <source>This result against result #{number}</source>
   <extracomment>compare/difference</extracomment>
   <translation>Этот результат и результат № {number}</translation>
  </message>
  <message numerus="yes">
   <source>{n} row moved; the outlined cells stayed.</source>
   <extracomment>compare/difference</extracomment>
   <translation>
    <numerusform>{n} строка сменила кластер; в обведённых ячейках — оставшиеся на месте.</numerusform>
    <numerusform>{n} строки сменили кластер; в обведённых ячейках — оставшиеся на месте.</numerusform>
    <numerusform>{n} строк сменили кластер; в обведённых ячейках — оставшиеся на месте.</numerusform>
   </translation>
  </message>
  <message>
   <source>Agreement (adjusted Rand index) is {agreement:.2f}, where 1 is identical and 0 is chance.</source>
   <extracomment>compare/difference</extracomment>
   <translation>Согласие (скорректированный индекс Рэнда) равно {agreement:.2f}, где 1 — совпадение, 0 — случайность.</translation>
  </message>
  <message numerus="yes">
   <source>Clusters were only merged: {n} row moved with its whole cluster, into an outlined one.</source>
   <extracomment>compare/difference</extracomment>
   <translation>
    <numerusform>Кластеры только объединились: {n} строка перешла в обведённые вместе со всем своим кластером.</numerusform>
    <numerusform>Кластеры только объединились: {n} строки перешли в обведённые вместе со всем своим кластером.</numerusform>
    <numerusform>Кластеры только объединились: {n} строк перешли в обведённые вместе со всем своим кластером.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Clusters were only split: {n} row left an outlined cluster for a new one.</source>
   <extracomment>compare/difference</extracomment>
   <translation>
    <numerusform>Кластеры только разделились: {n} строка перешла из обведённых кластеров в новые.</numerusform>
    <numerusform>Кластеры только разделились: {n} строки перешли из обведённых кластеров в новые.</numerusform>
    <numerusform>Кластеры только разделились: {n} строк перешли из обведённых кластеров в новые.</numerusform>
   </translation>
  </message>
  <message>
   <source>{n}</source>
   <extracomment>wording/details</extracomment>
   <translation>{n}</translation>
  </message>
  <message>
   <source>Clusters of result #{number}</source>
   <extracomment>compare/difference</extracomment>
   <translation>Кластеры результата № {number}</translation>
  </message>
  <message>
   <source>This result</source>
   <extracomment>compare/difference</extracomment>
   <translation>Этот результат</translation>
  </message>
  <message>
   <source>Curves of the clusters in {name}</source>
   <extracomment>curves/figure</extracomment>
   <translation>Кривые кластеров в {name}</translation>
  </message>
  <message>
   <source>Membership</source>
   <extracomment>grid/model</extracomment>
   <translation>Принадлежность</translation>
  </message>
  <message>
   <source>The thick line is the mean; the dashed one, that of all rows.</source>
   <extracomment>curves/figure</extracomment>
   <translation>Толстая линия — среднее; штриховая — среднее всех строк.</translation>
  </message>
  <message>
   <source>{value:,.10g}</source>
   <extracomment>toolkit/axes</extracomment>
   <translation>{value:,.10g}</translation>
  </message>
  <message>
   <source>Up to {count} curves are drawn in a panel.</source>
   <extracomment>curves/figure</extracomment>
   <translation>Кривых на панели — не более {count}.</translation>
  </message>
  <message>
   <source>Clusters {first} to {last}</source>
   <extracomment>curves/figure</extracomment>
   <translation>Кластеры {first}–{last}</translation>
  </message>
  <message>
   <source>{verdict} ({score:.2f})</source>
   <extracomment>profiles/table</extracomment>
   <translation>{verdict} ({score:.2f})</translation>
  </message>
  <message>
   <source>The misfit at each step: lower is better, and level means settled.</source>
   <extracomment>descent/figure</extracomment>
   <translation>Ошибка на каждом шаге: чем ниже, тем лучше; ровная линия — расчёт сошёлся.</translation>
  </message>
  <message>
   <source>more clusters</source>
   <extracomment>descent/figure</extracomment>
   <translation>больше кластеров</translation>
  </message>
  <message>
   <source>search</source>
   <extracomment>descent/figure</extracomment>
   <translation>поиск</translation>
  </message>
  <message>
   <source>splits</source>
   <extracomment>descent/figure</extracomment>
   <translation>деления</translation>
  </message>
  <message>
   <source>fuzzy descent</source>
   <extracomment>descent/figure</extracomment>
   <translation>нечёткий спуск</translation>
  </message>
  <message>
   <source>Descent of the criterion for {name}</source>
   <extracomment>descent/figure</extracomment>
   <translation>Спуск критерия: {name}</translation>
  </message>
  <message>
   <source>Step</source>
   <extracomment>descent/figure</extracomment>
   <translation>Шаг</translation>
  </message>
  <message>
   <source>Misfit (criterion)</source>
   <extracomment>descent/figure</extracomment>
   <translation>Ошибка (критерий)</translation>
  </message>
  <message numerus="yes">
   <source>{n} row lacks a value, and is not drawn.</source>
   <extracomment>map/figure</extracomment>
   <translation>
    <numerusform>{n} строка без значения не показана.</numerusform>
    <numerusform>{n} строки без значения не показаны.</numerusform>
    <numerusform>{n} строк без значения не показаны.</numerusform>
   </translation>
  </message>
  <message>
   <source>A sample of {n} rows is drawn.</source>
   <extracomment>panels/banner</extracomment>
   <translation>Показана выборка (строк: {n}).</translation>
  </message>
  <message>
   <source>Too many rows are marked to name them all.</source>
   <extracomment>map/figure</extracomment>
   <translation>Отмечено слишком много строк, чтобы подписать все.</translation>
  </message>
  <message>
   <source>Map of the rows of {name}</source>
   <extracomment>map/planes</extracomment>
   <translation>Карта строк: {name}</translation>
  </message>
  <message>
   <source>{up} against {across} in {name}</source>
   <extracomment>map/planes</extracomment>
   <translation>{up} и {across} в {name}</translation>
  </message>
  <message>
   <source>The rows of {name} at their coordinates</source>
   <extracomment>map/planes</extracomment>
   <translation>Строки {name} по их координатам</translation>
  </message>
  <message>
   <source>Component {number} ({share:.0%} of the variance; most like {name})</source>
   <extracomment>map/planes</extracomment>
   <translation>Компонента {number} ({share:.0%} дисперсии; ближе всего: {name})</translation>
  </message>
  <message>
   <source>Component {number} ({share:.0%} of the variance)</source>
   <extracomment>map/planes</extracomment>
   <translation>Компонента {number} ({share:.0%} дисперсии)</translation>
  </message>
  <message>
   <source>{degrees}°W</source>
   <extracomment>map/planes</extracomment>
   <translation>{degrees}° з. д.</translation>
  </message>
  <message>
   <source>{degrees}°E</source>
   <extracomment>map/planes</extracomment>
   <translation>{degrees}° в. д.</translation>
  </message>
  <message>
   <source>{degrees}°S</source>
   <extracomment>map/planes</extracomment>
   <translation>{degrees}° ю. ш.</translation>
  </message>
  <message>
   <source>{degrees}°N</source>
   <extracomment>map/planes</extracomment>
   <translation>{degrees}° с. ш.</translation>
  </message>
  <message>
   <source>{name} (points spread slightly)</source>
   <extracomment>map/planes</extracomment>
   <translation>{name} (точки слегка раздвинуты)</translation>
  </message>
  <message>
   <source>Membership in cluster {cluster}</source>
   <extracomment>views/map_appearance</extracomment>
   <translation>Принадлежность кластеру {cluster}</translation>
  </message>
  <message>
   <source>hollow: borderline</source>
   <extracomment>map/points</extracomment>
   <translation>контур: пограничные</translation>
  </message>
  <message>
   <source>missing</source>
   <extracomment>dialogs/recode</extracomment>
   <translation>пропуск</translation>
  </message>
  <message>
   <source>Answer</source>
   <extracomment>matrix/colouring</extracomment>
   <translation>Ответ</translation>
  </message>
  <message>
   <source>Mean answer</source>
   <extracomment>matrix/colouring</extracomment>
   <translation>Средний ответ</translation>
  </message>
  <message>
   <source>lowest</source>
   <extracomment>matrix/colouring</extracomment>
   <translation>низший</translation>
  </message>
  <message>
   <source>middle</source>
   <extracomment>matrix/colouring</extracomment>
   <translation>средний</translation>
  </message>
  <message>
   <source>highest</source>
   <extracomment>matrix/colouring</extracomment>
   <translation>высший</translation>
  </message>
  <message>
   <source>Presence less its fitted share</source>
   <extracomment>matrix/colouring</extracomment>
   <translation>Наличие минус подогнанная доля</translation>
  </message>
  <message>
   <source>Share of rows</source>
   <extracomment>matrix/colouring</extracomment>
   <translation>Доля строк</translation>
  </message>
  <message>
   <source>absent, or no</source>
   <extracomment>matrix/colouring</extracomment>
   <translation>отсутствует или нет</translation>
  </message>
  <message>
   <source>present, or yes</source>
   <extracomment>matrix/colouring</extracomment>
   <translation>присутствует или да</translation>
  </message>
  <message>
   <source>{name}, reordered by cluster</source>
   <extracomment>matrix/figure</extracomment>
   <translation>{name}, в порядке кластеров</translation>
  </message>
  <message>
   <source>Data as analysed</source>
   <extracomment>matrix/layers</extracomment>
   <translation>Данные анализа</translation>
  </message>
  <message>
   <source>Original values</source>
   <extracomment>matrix/layers</extracomment>
   <translation>Исходные значения</translation>
  </message>
  <message>
   <source>Block means</source>
   <extracomment>matrix/layers</extracomment>
   <translation>Средние блоков</translation>
  </message>
  <message>
   <source>Prototypes (fuzzy means)</source>
   <extracomment>matrix/layers</extracomment>
   <translation>Прототипы</translation>
  </message>
  <message>
   <source>Fitted values</source>
   <extracomment>matrix/layers</extracomment>
   <translation>Значения модели</translation>
  </message>
  <message>
   <source>Residuals</source>
   <extracomment>matrix/layers</extracomment>
   <translation>Остатки</translation>
  </message>
  <message>
   <source>Standard deviations from the column's mean (z-score)</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>Стандартные отклонения от среднего столбца (z)</translation>
  </message>
  <message>
   <source>log(1 + value)</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>log(1 + значение)</translation>
  </message>
  <message>
   <source>Logarithm of the value</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>Логарифм значения</translation>
  </message>
  <message>
   <source>Square root of the value</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>Квадратный корень из значения</translation>
  </message>
  <message>
   <source>Value, or its root or logarithm where skewed</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>Значение, а при асимметрии его корень или логарифм</translation>
  </message>
  <message>
   <source>Rank in the column, from 0 to 1</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>Ранг в столбце, от 0 до 1</translation>
  </message>
  <message>
   <source>Presence (1) or absence (0)</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>Наличие (1) или отсутствие (0)</translation>
  </message>
  <message>
   <source>Share of the row's total</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>Доля от суммы строки</translation>
  </message>
  <message>
   <source>Root of the share of the row's total (Hellinger)</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>Корень из доли от суммы строки (Хеллингер)</translation>
  </message>
  <message>
   <source>Centred log-ratio</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Центрированное лог-отношение</translation>
  </message>
  <message>
   <source>Difference from the row's mean</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>Отклонение от среднего строки</translation>
  </message>
  <message>
   <source>Standard deviations from the row's mean (z-score)</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>Стандартные отклонения от среднего строки (z)</translation>
  </message>
  <message>
   <source>Difference from the column's mean</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>Отклонение от среднего столбца</translation>
  </message>
  <message>
   <source>Place in the column's range, from 0 to 1</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>Положение в размахе столбца, от 0 до 1</translation>
  </message>
  <message>
   <source>taking logarithms</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>логарифмирования</translation>
  </message>
  <message>
   <source>taking square roots</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>извлечения корня</translation>
  </message>
  <message>
   <source>reducing skew</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>уменьшения асимметрии</translation>
  </message>
  <message>
   <source>ranking</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>ранжирования</translation>
  </message>
  <message>
   <source>reducing to presence</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>сведения к наличию</translation>
  </message>
  <message>
   <source>taking row shares</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>перехода к долям строки</translation>
  </message>
  <message>
   <source>Hellinger's transform</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>преобразования Хеллингера</translation>
  </message>
  <message>
   <source>taking log-ratios</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>перехода к логарифмам отношений</translation>
  </message>
  <message>
   <source>centring rows</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>центрирования строк</translation>
  </message>
  <message>
   <source>standardizing rows</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>стандартизации строк</translation>
  </message>
  <message>
   <source>{quantity}, after {steps}</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>{quantity}, после {steps}</translation>
  </message>
  <message>
   <source>Value</source>
   <extracomment>workbook/summary</extracomment>
   <translation>Значение</translation>
  </message>
  <message>
   <source>Value less its row and column means</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>Значение за вычетом средних строки и столбца</translation>
  </message>
  <message>
   <source>{n} more</source>
   <extracomment>inference/cell_notes</extracomment>
   <translation>ещё {n}</translation>
  </message>
  <message>
   <source>Effect</source>
   <extracomment>profiles/figure</extracomment>
   <translation>Эффект</translation>
  </message>
  <message>
   <source>Profiles of the clusters in {name}</source>
   <extracomment>profiles/figure</extracomment>
   <translation>Профили кластеров: {name}</translation>
  </message>
  <message>
   <source>Bars show how far above (right) or below (left) all rows a cluster lies.</source>
   <extracomment>profiles/figure</extracomment>
   <translation>Полосы показывают, насколько кластер выше (вправо) или ниже (влево) всех строк.</translation>
  </message>
  <message>
   <source>n = {base}</source>
   <extracomment>profiles/figure</extracomment>
   <translation>n = {base}</translation>
  </message>
  <message>
   <source>Bold marks a large difference.</source>
   <extracomment>profiles/figure</extracomment>
   <translation>Большие различия выделены жирным.</translation>
  </message>
  <message>
   <source>Medians are marked as such.</source>
   <extracomment>profiles/figure</extracomment>
   <translation>Медианы отмечены особо.</translation>
  </message>
  <message>
   <source>Numbers are means, ± the standard deviation where it fits.</source>
   <extracomment>profiles/figure</extracomment>
   <translation>Числа — средние, ± стандартное отклонение, если оно помещается.</translation>
  </message>
  <message>
   <source>A pale bar rests on few values.</source>
   <extracomment>profiles/figure</extracomment>
   <translation>Бледная полоса основана на малом числе значений.</translation>
  </message>
  <message>
   <source>Scale: {steps}.</source>
   <extracomment>profiles/figure</extracomment>
   <translation>Шкала: {steps}.</translation>
  </message>
  <message>
   <source>IndVal, p</source>
   <extracomment>profiles/synoptic</extracomment>
   <translation>IndVal, p</translation>
  </message>
  <message>
   <source>Synoptic table of {name}</source>
   <extracomment>profiles/synoptic</extracomment>
   <translation>Синоптическая таблица: {name}</translation>
  </message>
  <message>
   <source>{shown} of the {count} columns are shown, the best indicators first.</source>
   <extracomment>profiles/synoptic</extracomment>
   <translation>Показано столбцов: {shown} из {count}, лучшие индикаторы — первыми.</translation>
  </message>
  <message>
   <source>* p ≤ {one:g}, ** p ≤ {two:g}, *** p ≤ {three:g}.</source>
   <extracomment>profiles/synoptic</extracomment>
   <translation>* p ≤ {one:g}; ** p ≤ {two:g}; *** p ≤ {three:g}.</translation>
  </message>
  <message>
   <source>{value:.2f}, {p}</source>
   <extracomment>profiles/synoptic</extracomment>
   <translation>{value:.2f}; {p}</translation>
  </message>
  <message>
   <source>IndVal</source>
   <extracomment>report/profiles</extracomment>
   <translation>IndVal</translation>
  </message>
  <message>
   <source>Columns {first} to {last} of {count}.</source>
   <extracomment>profiles/table</extracomment>
   <translation>Столбцы {first}–{last} из {count}.</translation>
  </message>
  <message>
   <source>Clusters {first} to {last}.</source>
   <extracomment>profiles/table</extracomment>
   <translation>Кластеры {first}–{last}.</translation>
  </message>
  <message>
   <source>{mark}: {name}.</source>
   <extracomment>profiles/table</extracomment>
   <translation>{mark}: {name}.</translation>
  </message>
  <message>
   <source>stable</source>
   <extracomment>wording/stability</extracomment>
   <translation>устойчив</translation>
  </message>
  <message>
   <source>All rows</source>
   <extracomment>listings/profiles</extracomment>
   <translation>Все строки</translation>
  </message>
  <message>
   <source>Accuracy on test rows, by the number of columns</source>
   <extracomment>rules/shortlist</extracomment>
   <translation>Точность на проверочных строках по числу столбцов</translation>
  </message>
  <message>
   <source>guessing: {share}</source>
   <extracomment>rules/shortlist</extracomment>
   <translation>угадывание: {share}</translation>
  </message>
  <message numerus="yes">
   <source>No room for {n} more key</source>
   <extracomment>toolkit/legend</extracomment>
   <translation>
    <numerusform>Не поместилась ещё {n} легенда</numerusform>
    <numerusform>Не поместились ещё {n} легенды</numerusform>
    <numerusform>Не поместилось ещё {n} легенд</numerusform>
   </translation>
  </message>
  <message>
   <source>Yellow to blue</source>
   <extracomment>toolkit/ramps</extracomment>
   <translation>От жёлтого к синему</translation>
  </message>
  <message>
   <source>Viridis</source>
   <extracomment>toolkit/ramps</extracomment>
   <translation>Viridis</translation>
  </message>
  <message>
   <source>Yellow to red</source>
   <extracomment>toolkit/ramps</extracomment>
   <translation>От жёлтого к красному</translation>
  </message>
  <message>
   <source>Blue, white, red</source>
   <extracomment>toolkit/ramps</extracomment>
   <translation>Синий, белый, красный</translation>
  </message>
  <message>
   <source>Teal, white, brown</source>
   <extracomment>toolkit/ramps</extracomment>
   <translation>Бирюзовый, белый, коричневый</translation>
  </message>
  <message>
   <source>Greyscale</source>
   <extracomment>toolkit/ramps</extracomment>
   <translation>Оттенки серого</translation>
  </message>
  <message>
   <source>Tree of clusters in {name}</source>
   <extracomment>tree/figure</extracomment>
   <translation>Дерево кластеров: {name}</translation>
  </message>
  <message>
   <source>Nodes: size · polarization</source>
   <extracomment>tree/key</extracomment>
   <translation>Узлы: размер · поляризация</translation>
  </message>
  <message>
   <source>No split was kept</source>
   <extracomment>tree/key</extracomment>
   <translation>Ни одно деление не принято</translation>
  </message>
  <message>
   <source>{n} · {polarization:.2f}</source>
   <extracomment>tree/node_captions</extracomment>
   <translation>{n} · {polarization:.2f}</translation>
  </message>
  <message>
   <source>Width (mm)</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Ширина (мм)</translation>
  </message>
  <message>
   <source>Height (mm)</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Высота (мм)</translation>
  </message>
  <message>
   <source>Text size (pt)</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Размер текста (пт)</translation>
  </message>
  <message>
   <source>Resolution (dpi)</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Разрешение (dpi)</translation>
  </message>
  <message>
   <source>{name} must be a number from {low:g} to {high:g}.</source>
   <extracomment>files/export_options</extracomment>
   <translation>{name}: нужно число от {low:g} до {high:g}.</translation>
  </message>
  <message>
   <source>The font {name} is not installed. Name another, such as Arial.</source>
   <extracomment>files/export_options</extracomment>
   <translation>Шрифт {name} не установлен. Укажите другой, например Arial.</translation>
  </message>
  <message numerus="yes">
   <source>{rows} in {n} cluster ({method}).</source>
   <extracomment>files/figure</extracomment>
   <translation>
    <numerusform>{rows} в {n} кластере ({method}).</numerusform>
    <numerusform>{rows} в {n} кластерах ({method}).</numerusform>
    <numerusform>{rows} в {n} кластерах ({method}).</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} row</source>
   <extracomment>files/figure</extracomment>
   <translation>
    <numerusform>{n} строка</numerusform>
    <numerusform>{n} строки</numerusform>
    <numerusform>{n} строк</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} name does not fit, and is left out.</source>
   <extracomment>files/figure_fit</extracomment>
   <translation>
    <numerusform>{n} название не помещается и не показано.</numerusform>
    <numerusform>{n} названия не помещаются и не показаны.</numerusform>
    <numerusform>{n} названий не помещаются и не показаны.</numerusform>
   </translation>
  </message>
  <message>
   <source>The figure is too low for its texts.</source>
   <extracomment>files/figure_fit</extracomment>
   <translation>Высоты рисунка не хватает для его надписей.</translation>
  </message>
  <message>
   <source>Everything fits at a height of {height:g} mm.</source>
   <extracomment>files/figure_fit</extracomment>
   <translation>Всё поместится при высоте {height:g} мм.</translation>
  </message>
  <message>
   <source>Everything fits at {width:g} × {height:g} mm.</source>
   <extracomment>files/figure_fit</extracomment>
   <translation>Всё поместится при размере {width:g} × {height:g} мм.</translation>
  </message>
  <message numerus="yes">
   <source>{n} text is cut short. A wider figure or smaller text gives it room.</source>
   <extracomment>files/figure_fit</extracomment>
   <translation>
    <numerusform>{n} надпись сокращена. Увеличьте ширину рисунка или уменьшите текст.</numerusform>
    <numerusform>{n} надписи сокращены. Увеличьте ширину рисунка или уменьшите текст.</numerusform>
    <numerusform>{n} надписей сокращено. Увеличьте ширину рисунка или уменьшите текст.</numerusform>
   </translation>
  </message>
  <message>
   <source>They would not all fit at any size.</source>
   <extracomment>files/figure_fit</extracomment>
   <translation>Все они не поместятся ни при каком размере.</translation>
  </message>
  <message>
   <source>Row cluster (means in prepared units)</source>
   <extracomment>listings/blocks</extracomment>
   <translation>Кластер строк (средние в подготовленных единицах)</translation>
  </message>
  <message>
   <source>Row cluster (means in original units)</source>
   <extracomment>listings/blocks</extracomment>
   <translation>Кластер строк (средние в исходных единицах)</translation>
  </message>
  <message>
   <source>Blocks</source>
   <extracomment>listings/blocks</extracomment>
   <translation>Блоки</translation>
  </message>
  <message>
   <source>Cluster by {name} (adjusted Rand index {agreement:.2f})</source>
   <extracomment>listings/checks</extracomment>
   <translation>Кластер × {name} (скорректированный индекс Рэнда {agreement:.2f})</translation>
  </message>
  <message>
   <source>Known groups</source>
   <extracomment>listings/checks</extracomment>
   <translation>Известные группы</translation>
  </message>
  <message>
   <source>Choose</source>
   <extracomment>views/choose</extracomment>
   <translation>Выбор</translation>
  </message>
  <message>
   <source>{name}, sample of {n}</source>
   <extracomment>listings/checks</extracomment>
   <translation>{name}, выборка объёмом {n}</translation>
  </message>
  <message>
   <source>Note</source>
   <extracomment>listings/solutions</extracomment>
   <translation>Примечание</translation>
  </message>
  <message>
   <source>Fuzziness</source>
   <extracomment>views/choose</extracomment>
   <translation>Нечёткость</translation>
  </message>
  <message>
   <source>Members</source>
   <extracomment>listings/waves</extracomment>
   <translation>Элементов</translation>
  </message>
  <message>
   <source>Overlap in resamples (Jaccard)</source>
   <extracomment>listings/solutions</extracomment>
   <translation>Совпадение в повторных выборках (Жаккар)</translation>
  </message>
  <message>
   <source>Verdict</source>
   <extracomment>wording/record</extracomment>
   <translation>Вывод</translation>
  </message>
  <message>
   <source>Stability</source>
   <extracomment>listings/checks</extracomment>
   <translation>Устойчивость</translation>
  </message>
  <message>
   <source>Algorithm</source>
   <extracomment>two_mode/algorithms</extracomment>
   <translation>Алгоритм</translation>
  </message>
  <message>
   <source>Compare</source>
   <extracomment>views/compare</extracomment>
   <translation>Сравнение</translation>
  </message>
  <message>
   <source>{group}: weighted share</source>
   <extracomment>listings/checks</extracomment>
   <translation>{group}: взвешенная доля</translation>
  </message>
  <message>
   <source>{group}: rows (unweighted)</source>
   <extracomment>listings/checks</extracomment>
   <translation>{group}: строк (без весов)</translation>
  </message>
  <message>
   <source>Weighted share</source>
   <extracomment>listings/solutions</extracomment>
   <translation>Взвешенная доля</translation>
  </message>
  <message>
   <source>Green cells lie above all rows and purple cells below; the darker, the further.</source>
   <extracomment>listings/profiles</extracomment>
   <translation>Зелёные ячейки выше, чем по всем строкам, а фиолетовые ниже; чем темнее, тем больше разница.</translation>
  </message>
  <message>
   <source>Column</source>
   <extracomment>workbook/scorecard</extracomment>
   <translation>Столбец</translation>
  </message>
  <message>
   <source>Level</source>
   <extracomment>listings/result</extracomment>
   <translation>Уровень</translation>
  </message>
  <message>
   <source>Effect size</source>
   <extracomment>report/profiles</extracomment>
   <translation>Размер эффекта</translation>
  </message>
  <message>
   <source>Measure</source>
   <extracomment>views/choose</extracomment>
   <translation>Мера</translation>
  </message>
  <message>
   <source>p</source>
   <extracomment>report/profiles</extracomment>
   <translation>p</translation>
  </message>
  <message>
   <source>Adjusted p</source>
   <extracomment>listings/profiles</extracomment>
   <translation>p с поправкой</translation>
  </message>
  <message>
   <source>Test</source>
   <extracomment>listings/profiles</extracomment>
   <translation>Критерий</translation>
  </message>
  <message>
   <source>Cluster {cluster}</source>
   <extracomment>views/profiles</extracomment>
   <translation>Кластер {cluster}</translation>
  </message>
  <message>
   <source>Share</source>
   <extracomment>listings/solutions</extracomment>
   <translation>Доля</translation>
  </message>
  <message>
   <source>Profiles</source>
   <extracomment>views/profiles</extracomment>
   <translation>Профили</translation>
  </message>
  <message>
   <source>Size</source>
   <extracomment>listings/result</extracomment>
   <translation>Размер</translation>
  </message>
  <message>
   <source>Indicator of</source>
   <extracomment>listings/profiles</extracomment>
   <translation>Индикатор кластера</translation>
  </message>
  <message>
   <source>Indicator value</source>
   <extracomment>listings/profiles</extracomment>
   <translation>Индикаторное значение</translation>
  </message>
  <message>
   <source>Frequency in {cluster}</source>
   <extracomment>listings/profiles</extracomment>
   <translation>Встречаемость в {cluster}</translation>
  </message>
  <message>
   <source>Mean abundance in {cluster}</source>
   <extracomment>listings/profiles</extracomment>
   <translation>Среднее обилие в {cluster}</translation>
  </message>
  <message>
   <source>Mark {cluster}</source>
   <extracomment>listings/profiles</extracomment>
   <translation>Отметка {cluster}</translation>
  </message>
  <message>
   <source>Role</source>
   <extracomment>listings/profiles</extracomment>
   <translation>Роль</translation>
  </message>
  <message>
   <source>Row</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>Строка</translation>
  </message>
  <message>
   <source>Row (prototypes in prepared units)</source>
   <extracomment>listings/prototypes</extracomment>
   <translation>Строка (прототипы в подготовленных единицах)</translation>
  </message>
  <message>
   <source>{cluster}: prototype</source>
   <extracomment>listings/prototypes</extracomment>
   <translation>{cluster}: прототип</translation>
  </message>
  <message>
   <source>Node {node} (cluster {cluster})</source>
   <extracomment>listings/prototypes</extracomment>
   <translation>Узел {node} (кластер {cluster})</translation>
  </message>
  <message>
   <source>Node {node}</source>
   <extracomment>listings/prototypes</extracomment>
   <translation>Узел {node}</translation>
  </message>
  <message>
   <source>Node prototypes</source>
   <extracomment>listings/prototypes</extracomment>
   <translation>Прототипы узлов</translation>
  </message>
  <message>
   <source>Node memberships</source>
   <extracomment>listings/prototypes</extracomment>
   <translation>Принадлежность узлам</translation>
  </message>
  <message>
   <source>{cluster}: mean in prepared units</source>
   <extracomment>listings/prototypes</extracomment>
   <translation>{cluster}: среднее в подготовленных единицах</translation>
  </message>
  <message>
   <source>{cluster}: prototype in prepared units</source>
   <extracomment>listings/prototypes</extracomment>
   <translation>{cluster}: прототип в подготовленных единицах</translation>
  </message>
  <message>
   <source>Rows</source>
   <extracomment>wording/nouns</extracomment>
   <translation>Строки</translation>
  </message>
  <message>
   <source>Columns</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>Столбцы</translation>
  </message>
  <message>
   <source>Tree</source>
   <extracomment>views/tree</extracomment>
   <translation>Дерево</translation>
  </message>
  <message>
   <source>Mean</source>
   <extracomment>wording/profile_lines</extracomment>
   <translation>Среднее</translation>
  </message>
  <message>
   <source>Standard deviation</source>
   <extracomment>wording/profile_lines</extracomment>
   <translation>Стандартное отклонение</translation>
  </message>
  <message>
   <source>Missing cells</source>
   <extracomment>wording/record</extracomment>
   <translation>Пропуски</translation>
  </message>
  <message>
   <source>Status</source>
   <extracomment>listings/result</extracomment>
   <translation>Статус</translation>
  </message>
  <message>
   <source>Weighted size</source>
   <extracomment>listings/result</extracomment>
   <translation>Взвешенный размер</translation>
  </message>
  <message>
   <source>Members (unweighted)</source>
   <extracomment>listings/result</extracomment>
   <translation>Элементов (без весов)</translation>
  </message>
  <message>
   <source>Core members</source>
   <extracomment>listings/result</extracomment>
   <translation>В ядре</translation>
  </message>
  <message>
   <source>Most typical</source>
   <extracomment>listings/result</extracomment>
   <translation>Самые типичные</translation>
  </message>
  <message>
   <source>Node</source>
   <extracomment>listings/result</extracomment>
   <translation>Узел</translation>
  </message>
  <message>
   <source>Parent</source>
   <extracomment>listings/result</extracomment>
   <translation>Родитель</translation>
  </message>
  <message>
   <source>Polarization</source>
   <extracomment>listings/result</extracomment>
   <translation>Поляризация</translation>
  </message>
  <message>
   <source>Clusters after its split</source>
   <extracomment>listings/result</extracomment>
   <translation>Кластеров после деления</translation>
  </message>
  <message>
   <source>Tree of</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>Что делить</translation>
  </message>
  <message>
   <source>What tells its children apart</source>
   <extracomment>listings/result</extracomment>
   <translation>Чем различаются ветви</translation>
  </message>
  <message>
   <source>Kind of split</source>
   <extracomment>listings/result</extracomment>
   <translation>Вид разбиения</translation>
  </message>
  <message>
   <source>Height</source>
   <extracomment>listings/result</extracomment>
   <translation>Высота</translation>
  </message>
  <message>
   <source>Cluster name</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>Название кластера</translation>
  </message>
  <message>
   <source>Membership {cluster}</source>
   <extracomment>listings/result</extracomment>
   <translation>Принадлежность {cluster}</translation>
  </message>
  <message>
   <source>Rules</source>
   <extracomment>views/rules</extracomment>
   <translation>Правила</translation>
  </message>
  <message>
   <source>Members found</source>
   <extracomment>listings/rules</extracomment>
   <translation>Найдено элементов</translation>
  </message>
  <message>
   <source>yes</source>
   <extracomment>wording/values</extracomment>
   <translation>да</translation>
  </message>
  <message>
   <source>The fewest columns</source>
   <extracomment>workbook/rules</extracomment>
   <translation>Наименьший набор столбцов</translation>
  </message>
  <message>
   <source>Rule</source>
   <extracomment>listings/rules</extracomment>
   <translation>Правило</translation>
  </message>
  <message>
   <source>Covers</source>
   <extracomment>views/rules</extracomment>
   <translation>Охват</translation>
  </message>
  <message>
   <source>Right</source>
   <extracomment>views/rules</extracomment>
   <translation>Верно</translation>
  </message>
  <message>
   <source>Members found by the rules</source>
   <extracomment>listings/rules</extracomment>
   <translation>Найдено правилами</translation>
  </message>
  <message>
   <source>By the typing tool</source>
   <extracomment>listings/rules</extracomment>
   <translation>Найдено классификатором</translation>
  </message>
  <message>
   <source>Column added</source>
   <extracomment>listings/rules</extracomment>
   <translation>Добавленный столбец</translation>
  </message>
  <message>
   <source>Accuracy</source>
   <extracomment>listings/rules</extracomment>
   <translation>Точность</translation>
  </message>
  <message>
   <source>In the tool</source>
   <extracomment>listings/rules</extracomment>
   <translation>Включён</translation>
  </message>
  <message>
   <source>Solutions</source>
   <extracomment>listings/solutions</extracomment>
   <translation>Решения</translation>
  </message>
  <message>
   <source>Comes from (one cluster fewer)</source>
   <extracomment>listings/solutions</extracomment>
   <translation>Откуда (на один кластер меньше)</translation>
  </message>
  <message>
   <source>What sets it apart</source>
   <extracomment>listings/solutions</extracomment>
   <translation>Что его отличает</translation>
  </message>
  <message>
   <source>{source} ({share})</source>
   <extracomment>listings/solutions</extracomment>
   <translation>{source} ({share})</translation>
  </message>
  <message>
   <source>Shares</source>
   <extracomment>listings/waves</extracomment>
   <translation>Доли</translation>
  </message>
  <message>
   <source>First table</source>
   <extracomment>listings/waves</extracomment>
   <translation>Первая таблица</translation>
  </message>
  <message>
   <source>New table</source>
   <extracomment>listings/waves</extracomment>
   <translation>Новая таблица</translation>
  </message>
  <message>
   <source>Change</source>
   <extracomment>listings/waves</extracomment>
   <translation>Изменение</translation>
  </message>
  <message>
   <source>Far from every cluster</source>
   <extracomment>listings/waves</extracomment>
   <translation>Далеко от всех кластеров</translation>
  </message>
  <message>
   <source>First table, same columns</source>
   <extracomment>listings/waves</extracomment>
   <translation>Первая таблица, те же столбцы</translation>
  </message>
  <message>
   <source>Only a hierarchy has a tree to export. Choose that method, or another kind of file.</source>
   <extracomment>files/newick</extracomment>
   <translation>Дерево для экспорта есть только у иерархии. Выберите этот метод или другой тип файла.</translation>
  </message>
  <message>
   <source>The output's name must end in one of {endings}.</source>
   <extracomment>files/outputs</extracomment>
   <translation>У выходного файла должно быть одно из расширений: {endings}.</translation>
  </message>
  <message>
   <source>{name} was saved by a newer version of FuzzyDesk. Update FuzzyDesk to open it.</source>
   <extracomment>project/archive</extracomment>
   <translation>Файл {name} сохранён в более новой версии FuzzyDesk. Чтобы открыть его, обновите FuzzyDesk.</translation>
  </message>
  <message>
   <source>{name} is damaged, or is not a FuzzyDesk project. Open another copy of it, or start again from the table.</source>
   <extracomment>project/archive</extracomment>
   <translation>Файл {name} повреждён или не является проектом FuzzyDesk. Откройте другую копию или начните заново с таблицы.</translation>
  </message>
  <message>
   <source>This project has a result of the method {name}, which this copy of FuzzyDesk lacks. Update FuzzyDesk, or open the project where it was made.</source>
   <extracomment>project/results</extracomment>
   <translation>В этом проекте есть результат метода {name}, которого нет в этой копии FuzzyDesk. Обновите FuzzyDesk или откройте проект там, где он был создан.</translation>
  </message>
  <message>
   <source>Figure {number}.</source>
   <extracomment>report/composer</extracomment>
   <translation>Рисунок {number}.</translation>
  </message>
  <message>
   <source>Indicators are shaded in their cluster's colour.</source>
   <extracomment>report/profiles</extracomment>
   <translation>Индикаторы закрашены цветом своего кластера.</translation>
  </message>
  <message>
   <source>{shown} of the {count} columns are shown; the workbook has them all.</source>
   <extracomment>report/profiles</extracomment>
   <translation>Показано столбцов: {shown} из {count}; в книге есть все.</translation>
  </message>
  <message>
   <source>{value:.3f}</source>
   <extracomment>report/profiles</extracomment>
   <translation>{value:.3f}</translation>
  </message>
  <message>
   <source>Clusters in {name}</source>
   <extracomment>workbook/summary</extracomment>
   <translation>Кластеры: {name}</translation>
  </message>
  <message>
   <source>References</source>
   <extracomment>report/sections</extracomment>
   <translation>Литература</translation>
  </message>
  <message>
   <source>Summary</source>
   <extracomment>panels/banner</extracomment>
   <translation>Сводка</translation>
  </message>
  <message>
   <source>The clusters</source>
   <extracomment>report/sections</extracomment>
   <translation>Кластеры</translation>
  </message>
  <message>
   <source>The table, by cluster</source>
   <extracomment>report/sections</extracomment>
   <translation>Таблица по кластерам</translation>
  </message>
  <message>
   <source>Describing columns</source>
   <extracomment>wording/record</extracomment>
   <translation>Описывающие столбцы</translation>
  </message>
  <message>
   <source>Map</source>
   <extracomment>views/map</extracomment>
   <translation>Карта</translation>
  </message>
  <message>
   <source>Checks of the clusters</source>
   <extracomment>report/sections</extracomment>
   <translation>Проверка кластеров</translation>
  </message>
  <message>
   <source>Notes on the data</source>
   <extracomment>report/sections</extracomment>
   <translation>Примечания к данным</translation>
  </message>
  <message>
   <source>Settings</source>
   <extracomment>workbook/summary</extracomment>
   <translation>Параметры</translation>
  </message>
  <message>
   <source>Methods</source>
   <extracomment>report/sections</extracomment>
   <translation>Методы</translation>
  </message>
  <message>
   <source>Row cluster</source>
   <extracomment>workbook/summary</extracomment>
   <translation>Кластер строк</translation>
  </message>
  <message>
   <source>Setting</source>
   <extracomment>workbook/summary</extracomment>
   <translation>Параметр</translation>
  </message>
  <message>
   <source>Chosen</source>
   <extracomment>workbook/summary</extracomment>
   <translation>Как выбрано</translation>
  </message>
  <message>
   <source>Column cluster</source>
   <extracomment>workbook/summary</extracomment>
   <translation>Кластер столбцов</translation>
  </message>
  <message>
   <source>{name} is the table's own file, which is never overwritten. Choose another name.</source>
   <extracomment>files/source_file</extracomment>
   <translation>{name} — файл самой таблицы, он никогда не перезаписывается. Выберите другое имя.</translation>
  </message>
  <message>
   <source>{name} may be the table's own file, which is never overwritten. Choose another name.</source>
   <extracomment>files/source_file</extracomment>
   <translation>Возможно, {name} — исходный файл таблицы, а он никогда не перезаписывается. Выберите другое имя.</translation>
  </message>
  <message>
   <source>{name} is a link to a project. Choose another name.</source>
   <extracomment>files/whole</extracomment>
   <translation>{name} — ссылка на проект. Выберите другое имя.</translation>
  </message>
  <message>
   <source>{name} is a folder or a device. Give the name of a file.</source>
   <extracomment>files/whole</extracomment>
   <translation>{name} — папка или устройство. Укажите имя файла.</translation>
  </message>
  <message>
   <source>{name} was not written: it is put together in the temporary folder {folder}, whose disk is full. Free some space there.</source>
   <extracomment>files/whole</extracomment>
   <translation>Файл {name} не записан: он собирается во временной папке {folder}, а её диск заполнен. Освободите там место.</translation>
  </message>
  <message>
   <source>{name} was not written: the system's temporary folder cannot be used ({cause}). See that it exists and has room.</source>
   <extracomment>files/whole</extracomment>
   <translation>Файл {name} не записан: не удаётся использовать временную папку системы ({cause}). Убедитесь, что она существует и в ней есть место.</translation>
  </message>
  <message>
   <source>{name} was not written: it is open in another program, such as Excel, or you have no permission to write there. Close it, or choose another name or folder.</source>
   <extracomment>files/whole</extracomment>
   <translation>Файл {name} не записан: он открыт в другой программе, например в Excel, или у вас нет прав на запись. Закройте его либо выберите другое имя или папку.</translation>
  </message>
  <message>
   <source>{name} was not written: the disk is full. Free some space, or choose another disk.</source>
   <extracomment>files/whole</extracomment>
   <translation>Файл {name} не записан: диск заполнен. Освободите место или выберите другой диск.</translation>
  </message>
  <message>
   <source>{name} was not written: its folder does not exist. Choose another folder.</source>
   <extracomment>files/whole</extracomment>
   <translation>Файл {name} не записан: такой папки нет. Выберите другую папку.</translation>
  </message>
  <message>
   <source>{name} was not written: {cause}. Choose another name or folder.</source>
   <extracomment>files/whole</extracomment>
   <translation>Файл {name} не записан: {cause}. Выберите другое имя или папку.</translation>
  </message>
  <message>
   <source>With its clusters, this table is too large for an Excel sheet, which holds {rows} rows and {columns} columns. Export it as CSV instead.</source>
   <extracomment>workbook/book</extracomment>
   <translation>Вместе с кластерами таблица не помещается на лист Excel (предел строк: {rows}, столбцов: {columns}). Экспортируйте её в CSV.</translation>
  </message>
  <message>
   <source>Whole name</source>
   <extracomment>workbook/profiles</extracomment>
   <translation>Полное название</translation>
  </message>
  <message>
   <source>Suggested name</source>
   <extracomment>workbook/profiles</extracomment>
   <translation>Предлагаемое название</translation>
  </message>
  <message>
   <source>Reordered</source>
   <extracomment>workbook/reordered</extracomment>
   <translation>Упорядоченная таблица</translation>
  </message>
  <message>
   <source>Cluster by cluster, on test rows</source>
   <extracomment>workbook/rules</extracomment>
   <translation>По кластерам, на проверочных строках</translation>
  </message>
  <message>
   <source>Scorecard</source>
   <extracomment>workbook/scorecard</extracomment>
   <translation>Баллы</translation>
  </message>
  <message>
   <source>Each answer gives each cluster points, and the highest total wins. A number between two lines gets points between theirs. The typing tool reads this sheet: leave it as it is.</source>
   <extracomment>workbook/scorecard</extracomment>
   <translation>Каждый ответ даёт баллы каждому кластеру; побеждает наибольшая сумма. Число между двумя позициями получает промежуточные баллы. Этот лист читает классификатор: не меняйте его.</translation>
  </message>
  <message>
   <source>Line</source>
   <extracomment>workbook/scorecard</extracomment>
   <translation>Позиция</translation>
  </message>
  <message>
   <source>Answer or value</source>
   <extracomment>workbook/scorecard</extracomment>
   <translation>Ответ или значение</translation>
  </message>
  <message>
   <source>Answer as typed</source>
   <extracomment>workbook/scorecard</extracomment>
   <translation>Написание ответа</translation>
  </message>
  <message>
   <source>To start with</source>
   <extracomment>workbook/scorecard</extracomment>
   <translation>Начальные баллы</translation>
  </message>
  <message>
   <source>Not understood</source>
   <extracomment>workbook/scorecard</extracomment>
   <translation>Не распознано</translation>
  </message>
  <message>
   <source>No answer</source>
   <extracomment>workbook/scorecard</extracomment>
   <translation>Нет ответа</translation>
  </message>
  <message>
   <source>Fit</source>
   <extracomment>workbook/summary</extracomment>
   <translation>Качество модели</translation>
  </message>
  <message>
   <source>Variance explained (VAF)</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Объяснённая дисперсия (VAF)</translation>
  </message>
  <message>
   <source>How the file was read</source>
   <extracomment>workbook/summary</extracomment>
   <translation>Как прочитан файл</translation>
  </message>
  <message>
   <source>For a methods section</source>
   <extracomment>workbook/summary</extracomment>
   <translation>Для раздела «Методы»</translation>
  </message>
  <message>
   <source>With memberships (fuzzy VAF)</source>
   <extracomment>workbook/summary</extracomment>
   <translation>С принадлежностями (нечёткая VAF)</translation>
  </message>
  <message>
   <source>By the row clusters alone</source>
   <extracomment>workbook/summary</extracomment>
   <translation>Только кластерами строк</translation>
  </message>
  <message>
   <source>Not understood:</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>Не распознано:</translation>
  </message>
  <message>
   <source>Outside the usual range:</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>Вне обычного диапазона:</translation>
  </message>
  <message>
   <source>Answers missing:</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>Пропущено ответов:</translation>
  </message>
  <message>
   <source>{low:,.15g} to {high:,.15g}</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>от {low:,.15g} до {high:,.15g}</translation>
  </message>
  <message>
   <source>Typing tool for {name}</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>Классификатор для {name}</translation>
  </message>
  <message>
   <source>The working: each answer's line on the scorecard, and the totals</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>Расчёт: позиция каждого ответа на листе «Баллы» и суммы</translation>
  </message>
  <message>
   <source>from the list</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>из списка</translation>
  </message>
  <message>
   <source>as h:mm:ss</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>в виде ч:мм:сс</translation>
  </message>
  <message>
   <source>empty to {high:,.15g}</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>пусто или до {high:,.15g}</translation>
  </message>
  <message>
   <source>Typing tool</source>
   <extracomment>views/rules</extracomment>
   <translation>Классификатор</translation>
  </message>
  <message numerus="yes">
   <source>Type or paste one row to a line, under the yellow headings. An answer that is missing or not understood counts as an average one. {n} line is ready; for more, copy a whole line down.</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>
    <numerusform>Введите или вставьте строки под жёлтыми заголовками. Пропущенный или нераспознанный ответ считается средним. Формулы готовы для {n} записи; если нужно больше, скопируйте запись целиком вниз.</numerusform>
    <numerusform>Введите или вставьте строки под жёлтыми заголовками. Пропущенный или нераспознанный ответ считается средним. Формулы готовы для {n} записей; если нужно больше, скопируйте запись целиком вниз.</numerusform>
    <numerusform>Введите или вставьте строки под жёлтыми заголовками. Пропущенный или нераспознанный ответ считается средним. Формулы готовы для {n} записей; если нужно больше, скопируйте запись целиком вниз.</numerusform>
   </translation>
  </message>
  <message>
   <source>Check</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>Проверка</translation>
  </message>
  <message>
   <source>Cells filled</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>Заполнено</translation>
  </message>
  <message>
   <source>Answers</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>Ответы</translation>
  </message>
  <message>
   <source>Line {number}</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>Позиция {number}</translation>
  </message>
  <message>
   <source>Total {cluster}</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>Сумма {cluster}</translation>
  </message>
  <message>
   <source>The first lines are examples: type over them.</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>Первые записи — примеры: вводите данные поверх них.</translation>
  </message>
  <message>
   <source>FuzzyDesk manual</source>
   <extracomment>app/manual</extracomment>
   <translation>Руководство FuzzyDesk</translation>
  </message>
  <message>
   <source>Contents</source>
   <extracomment>app/manual</extracomment>
   <translation>Содержание</translation>
  </message>
  <message>
   <source>Find</source>
   <extracomment>views/data</extracomment>
   <translation>Найти</translation>
  </message>
  <message>
   <source>The manual is in English.</source>
   <extracomment>app/manual</extracomment>
   <translation>Руководство есть только на английском.</translation>
  </message>
  <message>
   <source>Reading {name}</source>
   <extracomment>workspace/workspace</extracomment>
   <translation>Чтение: {name}</translation>
  </message>
  <message>
   <source>Excel workbook</source>
   <extracomment>commands/exports</extracomment>
   <translation>Книга Excel</translation>
  </message>
  <message>
   <source>Export typing tool</source>
   <extracomment>commands/exports</extracomment>
   <translation>Экспорт классификатора</translation>
  </message>
  <message>
   <source>typing tool</source>
   <extracomment>commands/exports</extracomment>
   <translation>классификатор</translation>
  </message>
  <message>
   <source>Export tree</source>
   <extracomment>commands/exports</extracomment>
   <translation>Экспорт дерева</translation>
  </message>
  <message>
   <source>tree</source>
   <extracomment>commands/exports</extracomment>
   <translation>дерево</translation>
  </message>
  <message>
   <source>Export as CSV</source>
   <extracomment>commands/exports</extracomment>
   <translation>Экспорт в CSV</translation>
  </message>
  <message>
   <source>clusters</source>
   <extracomment>commands/exports</extracomment>
   <translation>кластеры</translation>
  </message>
  <message>
   <source>Export for SPSS</source>
   <extracomment>commands/exports</extracomment>
   <translation>Экспорт для SPSS</translation>
  </message>
  <message>
   <source>Export workbook</source>
   <extracomment>commands/exports</extracomment>
   <translation>Экспорт книги</translation>
  </message>
  <message>
   <source>Export report</source>
   <extracomment>dialogs/report</extracomment>
   <translation>Экспорт отчёта</translation>
  </message>
  <message>
   <source>Word document</source>
   <extracomment>commands/exports</extracomment>
   <translation>Документ Word</translation>
  </message>
  <message>
   <source>report</source>
   <extracomment>commands/exports</extracomment>
   <translation>отчёт</translation>
  </message>
  <message>
   <source>Save the assigned rows</source>
   <extracomment>commands/exports</extracomment>
   <translation>Сохранить распределённые строки</translation>
  </message>
  <message>
   <source>Assign new rows</source>
   <extracomment>commands/exports</extracomment>
   <translation>Распределить новые строки</translation>
  </message>
  <message>
   <source>new rows</source>
   <extracomment>commands/exports</extracomment>
   <translation>новые строки</translation>
  </message>
  <message>
   <source>The figure is on the clipboard.</source>
   <extracomment>commands/figure_export</extracomment>
   <translation>Рисунок скопирован в буфер обмена.</translation>
  </message>
  <message>
   <source>Drawing</source>
   <extracomment>workspace/workspace</extracomment>
   <translation>Отрисовка</translation>
  </message>
  <message>
   <source>Export figure</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Экспорт рисунка</translation>
  </message>
  <message>
   <source>figure</source>
   <extracomment>commands/figure_export</extracomment>
   <translation>рисунок</translation>
  </message>
  <message>
   <source>Open</source>
   <extracomment>commands/file_actions</extracomment>
   <translation>Открыть</translation>
  </message>
  <message>
   <source>Tables and projects</source>
   <extracomment>commands/file_actions</extracomment>
   <translation>Таблицы и проекты</translation>
  </message>
  <message>
   <source>All files</source>
   <extracomment>commands/file_actions</extracomment>
   <translation>Все файлы</translation>
  </message>
  <message>
   <source>Open it</source>
   <extracomment>commands/file_actions</extracomment>
   <translation>Открыть</translation>
  </message>
  <message>
   <source>&amp;File</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Файл</translation>
  </message>
  <message>
   <source>&amp;Edit</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Правка</translation>
  </message>
  <message>
   <source>&amp;Data</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Данные</translation>
  </message>
  <message>
   <source>&amp;Analysis</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Анализ</translation>
  </message>
  <message>
   <source>&amp;View</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Вид</translation>
  </message>
  <message>
   <source>&amp;Help</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Справка</translation>
  </message>
  <message>
   <source>&amp;Open…</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Открыть…</translation>
  </message>
  <message>
   <source>Open &amp;recent</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Недавние файлы</translation>
  </message>
  <message>
   <source>Open e&amp;xample</source>
   <extracomment>commands/menus</extracomment>
   <translation>Открыть &amp;пример</translation>
  </message>
  <message>
   <source>Open the &amp;clipboard as a table</source>
   <extracomment>commands/menus</extracomment>
   <translation>Открыть таблицу из &amp;буфера обмена</translation>
  </message>
  <message>
   <source>Change &amp;how the file is read…</source>
   <extracomment>commands/menus</extracomment>
   <translation>Параметры &amp;чтения файла…</translation>
  </message>
  <message>
   <source>Re&amp;load from the file</source>
   <extracomment>commands/menus</extracomment>
   <translation>Пере&amp;загрузить из файла</translation>
  </message>
  <message>
   <source>&amp;Save project</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Сохранить проект</translation>
  </message>
  <message>
   <source>Save project &amp;as…</source>
   <extracomment>commands/menus</extracomment>
   <translation>Сохранить проект &amp;как…</translation>
  </message>
  <message>
   <source>&amp;Export workbook…</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Экспорт книги…</translation>
  </message>
  <message>
   <source>Export &amp;figure…</source>
   <extracomment>commands/menus</extracomment>
   <translation>Экспорт &amp;рисунка…</translation>
  </message>
  <message>
   <source>Export re&amp;port…</source>
   <extracomment>commands/menus</extracomment>
   <translation>Экспорт о&amp;тчёта…</translation>
  </message>
  <message>
   <source>Export t&amp;yping tool…</source>
   <extracomment>commands/menus</extracomment>
   <translation>Экспорт класс&amp;ификатора…</translation>
  </message>
  <message>
   <source>Export as CS&amp;V…</source>
   <extracomment>commands/menus</extracomment>
   <translation>Экспорт в &amp;формате CSV…</translation>
  </message>
  <message>
   <source>Export rows &amp;in SPSS format…</source>
   <extracomment>commands/menus</extracomment>
   <translation>Экспорт строк для &amp;SPSS…</translation>
  </message>
  <message>
   <source>Export selected ro&amp;ws…</source>
   <extracomment>commands/menus</extracomment>
   <translation>Экспорт выде&amp;ленных строк…</translation>
  </message>
  <message>
   <source>Export &amp;tree as Newick…</source>
   <extracomment>commands/menus</extracomment>
   <translation>Экспорт &amp;дерева в Newick…</translation>
  </message>
  <message>
   <source>&amp;Quit</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Выход</translation>
  </message>
  <message>
   <source>&amp;Undo</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Отменить</translation>
  </message>
  <message>
   <source>&amp;Redo</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Повторить</translation>
  </message>
  <message>
   <source>&amp;Copy</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Копировать</translation>
  </message>
  <message>
   <source>&amp;Paste</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Вставить</translation>
  </message>
  <message>
   <source>Cl&amp;ear cells</source>
   <extracomment>commands/menus</extracomment>
   <translation>О&amp;чистить ячейки</translation>
  </message>
  <message>
   <source>&amp;Find</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Найти</translation>
  </message>
  <message>
   <source>Copy selected ro&amp;ws</source>
   <extracomment>commands/menus</extracomment>
   <translation>Копировать выделенные &amp;строки</translation>
  </message>
  <message>
   <source>Copy fi&amp;gure</source>
   <extracomment>commands/menus</extracomment>
   <translation>Копировать &amp;рисунок</translation>
  </message>
  <message>
   <source>Column &amp;role</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Роль столбца</translation>
  </message>
  <message>
   <source>Column &amp;kind</source>
   <extracomment>commands/menus</extracomment>
   <translation>Тип столб&amp;ца</translation>
  </message>
  <message>
   <source>Re&amp;name column…</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Переименовать столбец…</translation>
  </message>
  <message>
   <source>&amp;Sort by this column</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Сортировать по этому столбцу</translation>
  </message>
  <message>
   <source>&amp;Leave out rows</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Исключить строки</translation>
  </message>
  <message>
   <source>&amp;Bring back rows</source>
   <extracomment>commands/menus</extracomment>
   <translation>Вер&amp;нуть строки</translation>
  </message>
  <message>
   <source>&amp;Order answers…</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Упорядочить ответы…</translation>
  </message>
  <message>
   <source>Reco&amp;de answers…</source>
   <extracomment>commands/menus</extracomment>
   <translation>Перекодировать &amp;ответы…</translation>
  </message>
  <message>
   <source>&amp;Missing-value codes…</source>
   <extracomment>commands/menus</extracomment>
   <translation>Код&amp;ы пропусков…</translation>
  </message>
  <message>
   <source>&amp;Transpose</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Транспонировать</translation>
  </message>
  <message>
   <source>&amp;Pivot long data…</source>
   <extracomment>commands/menus</extracomment>
   <translation>Развернуть &amp;длинную таблицу…</translation>
  </message>
  <message>
   <source>&amp;Run</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Запустить</translation>
  </message>
  <message>
   <source>&amp;Stop</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Остановить</translation>
  </message>
  <message>
   <source>&amp;Name the clusters…</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Назвать кластеры…</translation>
  </message>
  <message>
   <source>Check s&amp;tability</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Проверить устойчивость</translation>
  </message>
  <message>
   <source>&amp;Assign new rows…</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Распределить новые строки…</translation>
  </message>
  <message>
   <source>&amp;Delete this result</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Удалить этот результат</translation>
  </message>
  <message>
   <source>&amp;Next view</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Следующая вкладка</translation>
  </message>
  <message>
   <source>&amp;Previous view</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Предыдущая вкладка</translation>
  </message>
  <message>
   <source>Enlarge the &amp;descent</source>
   <extracomment>commands/menus</extracomment>
   <translation>Увеличить &amp;график спуска</translation>
  </message>
  <message>
   <source>&amp;Call the rows</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Как называть строки</translation>
  </message>
  <message>
   <source>The columns are a &amp;sequence</source>
   <extracomment>commands/menus</extracomment>
   <translation>Стол&amp;бцы образуют последовательность</translation>
  </message>
  <message>
   <source>&amp;Theme</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Тема</translation>
  </message>
  <message>
   <source>&amp;Language</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Язык</translation>
  </message>
  <message>
   <source>&amp;Manual</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Руководство</translation>
  </message>
  <message>
   <source>&amp;About FuzzyDesk</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;О программе FuzzyDesk</translation>
  </message>
  <message>
   <source>Reload</source>
   <extracomment>commands/menus</extracomment>
   <translation>Перезагрузить</translation>
  </message>
  <message>
   <source>The results and edits in this project have not been saved. Save them first?</source>
   <extracomment>commands/saving</extracomment>
   <translation>Результаты и правки в этом проекте не сохранены. Сохранить их?</translation>
  </message>
  <message>
   <source>{name} was not saved: another window or program has changed it, and those changes would be lost.</source>
   <extracomment>commands/saving</extracomment>
   <translation>Файл {name} не сохранён: его изменило другое окно или другая программа, и эти изменения были бы потеряны.</translation>
  </message>
  <message>
   <source>Save project</source>
   <extracomment>commands/saving</extracomment>
   <translation>Сохранить проект</translation>
  </message>
  <message>
   <source>copy</source>
   <extracomment>commands/saving</extracomment>
   <translation>копия</translation>
  </message>
  <message>
   <source>Save a copy</source>
   <extracomment>commands/saving</extracomment>
   <translation>Сохранить копию</translation>
  </message>
  <message>
   <source>FuzzyDesk project</source>
   <extracomment>commands/saving</extracomment>
   <translation>Проект FuzzyDesk</translation>
  </message>
  <message>
   <source>The clipboard holds no table. Copy some cells in your spreadsheet first.</source>
   <extracomment>commands/sources</extracomment>
   <translation>В буфере обмена нет таблицы. Сначала скопируйте ячейки в электронной таблице.</translation>
  </message>
  <message>
   <source>Nothing was changed yet, since {n} of your edits cannot be kept.</source>
   <extracomment>commands/sources</extracomment>
   <translation>Пока ничего не изменено: часть ваших правок ({n}) сохранить нельзя.</translation>
  </message>
  <message>
   <source>Where is {name}?</source>
   <extracomment>commands/sources</extracomment>
   <translation>Где находится {name}?</translation>
  </message>
  <message>
   <source>Look at the file</source>
   <extracomment>commands/sources</extracomment>
   <translation>Посмотреть файл</translation>
  </message>
  <message>
   <source>Read again</source>
   <extracomment>commands/sources</extracomment>
   <translation>Прочитать заново</translation>
  </message>
  <message>
   <source>Pasted table</source>
   <extracomment>commands/sources</extracomment>
   <translation>Вставленная таблица</translation>
  </message>
  <message>
   <source>Go on without them</source>
   <extracomment>commands/sources</extracomment>
   <translation>Продолжить без них</translation>
  </message>
  <message>
   <source>As the system</source>
   <extracomment>commands/submenus</extracomment>
   <translation>Как в системе</translation>
  </message>
  <message>
   <source>Yes, as times or wavelengths are</source>
   <extracomment>commands/submenus</extracomment>
   <translation>Да, как время или длины волн</translation>
  </message>
  <message>
   <source>No</source>
   <extracomment>commands/submenus</extracomment>
   <translation>Нет</translation>
  </message>
  <message>
   <source>Light</source>
   <extracomment>commands/submenus</extracomment>
   <translation>Светлая</translation>
  </message>
  <message>
   <source>Dark</source>
   <extracomment>commands/submenus</extracomment>
   <translation>Тёмная</translation>
  </message>
  <message>
   <source>Automatic: {value}</source>
   <extracomment>commands/submenus</extracomment>
   <translation>Авто: {value}</translation>
  </message>
  <message>
   <source>Automatic</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Авто</translation>
  </message>
  <message>
   <source>Change whether the columns are a sequence</source>
   <extracomment>commands/submenus</extracomment>
   <translation>Изменить, образуют ли столбцы последовательность</translation>
  </message>
  <message>
   <source>Writing {name}</source>
   <extracomment>commands/writing</extracomment>
   <translation>Запись: {name}</translation>
  </message>
  <message>
   <source>Cancel</source>
   <extracomment>dialogs/base</extracomment>
   <translation>Отмена</translation>
  </message>
  <message>
   <source>Other</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Другое</translation>
  </message>
  <message>
   <source>Single column</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Одна колонка</translation>
  </message>
  <message>
   <source>Double column</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Две колонки</translation>
  </message>
  <message>
   <source>Clear it to leave it out.</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Очистите поле, чтобы убрать этот текст.</translation>
  </message>
  <message>
   <source>Most journals set one column 85 mm wide, and two 180 mm.</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>В большинстве журналов ширина одной колонки 85 мм, двух — 180 мм.</translation>
  </message>
  <message>
   <source>The printed width of the figure.</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Ширина рисунка при печати.</translation>
  </message>
  <message>
   <source>Automatic makes room for the names, up to a full page.</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>«Авто» даёт место названиям, но не больше целой страницы.</translation>
  </message>
  <message>
   <source>The printed size of names and legends. Numbers are slightly smaller.</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Размер названий и легенд при печати. Числа немного мельче.</translation>
  </message>
  <message>
   <source>PNG and TIFF are pictures; SVG and PDF stay sharp and keep their text.</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>PNG и TIFF — растровые изображения; SVG и PDF не теряют чёткости и сохраняют текст.</translation>
  </message>
  <message>
   <source>Dots to the inch in a picture; journals usually ask for 300 or 600.</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Число точек на дюйм; журналы обычно требуют 300 или 600.</translation>
  </message>
  <message>
   <source>{width:g} × {height:g} mm, with text of {points:g} pt</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>{width:g} × {height:g} мм, текст {points:g} пт</translation>
  </message>
  <message>
   <source>Save…</source>
   <extracomment>dialogs/report</extracomment>
   <translation>Сохранить…</translation>
  </message>
  <message>
   <source>Preview</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Предпросмотр</translation>
  </message>
  <message>
   <source>Use that size</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Взять этот размер</translation>
  </message>
  <message>
   <source>Copy to the clipboard</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Копировать в буфер</translation>
  </message>
  <message>
   <source>Usual widths</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Обычная ширина</translation>
  </message>
  <message>
   <source>Title</source>
   <extracomment>dialogs/report</extracomment>
   <translation>Заголовок</translation>
  </message>
  <message>
   <source>Caption</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Подпись</translation>
  </message>
  <message>
   <source>Font</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Шрифт</translation>
  </message>
  <message>
   <source>Journals usually ask for Arial or Helvetica.</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Журналы обычно требуют Arial или Helvetica.</translation>
  </message>
  <message>
   <source>Format</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Формат</translation>
  </message>
  <message>
   <source>Reset</source>
   <extracomment>views/appearance</extracomment>
   <translation>Сбросить</translation>
  </message>
  <message>
   <source>None</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Нет</translation>
  </message>
  <message>
   <source>Close</source>
   <extracomment>dialogs/listings</extracomment>
   <translation>Закрыть</translation>
  </message>
  <message numerus="yes">
   <source>{n} name will be marked.</source>
   <extracomment>dialogs/marking</extracomment>
   <translation>
    <numerusform>Будет отмечено {n} название.</numerusform>
    <numerusform>Будет отмечено {n} названия.</numerusform>
    <numerusform>Будет отмечено {n} названий.</numerusform>
   </translation>
  </message>
  <message>
   <source>Mark rows by name</source>
   <extracomment>dialogs/marking</extracomment>
   <translation>Отметить строки по названию</translation>
  </message>
  <message>
   <source>Mark</source>
   <extracomment>dialogs/marking</extracomment>
   <translation>Отметить</translation>
  </message>
  <message>
   <source>Find a row</source>
   <extracomment>dialogs/marking</extracomment>
   <translation>Найти строку</translation>
  </message>
  <message>
   <source>Or type or paste names here, one to a line.</source>
   <extracomment>dialogs/marking</extracomment>
   <translation>Или введите либо вставьте сюда названия, по одному в строке.</translation>
  </message>
  <message>
   <source>Marked rows</source>
   <extracomment>dialogs/marking</extracomment>
   <translation>Отмеченные строки</translation>
  </message>
  <message>
   <source>Add the selected rows</source>
   <extracomment>dialogs/marking</extracomment>
   <translation>Добавить выделенные строки</translation>
  </message>
  <message>
   <source>Clear</source>
   <extracomment>dialogs/marking</extracomment>
   <translation>Очистить</translation>
  </message>
  <message>
   <source>Not among the rows: {names}.</source>
   <extracomment>dialogs/marking</extracomment>
   <translation>Нет среди строк: {names}.</translation>
  </message>
  <message>
   <source>Keep the suggested names, or type your own. They carry over to new runs.</source>
   <extracomment>dialogs/names</extracomment>
   <translation>Оставьте предложенные названия или введите свои. Они перейдут в новые запуски.</translation>
  </message>
  <message>
   <source>Name the clusters</source>
   <extracomment>views/figure_view</extracomment>
   <translation>Назвать кластеры</translation>
  </message>
  <message>
   <source>Use these names</source>
   <extracomment>dialogs/names</extracomment>
   <translation>Принять названия</translation>
  </message>
  <message>
   <source>Name for cluster {cluster}</source>
   <extracomment>views/figure_view</extracomment>
   <translation>Название кластера {cluster}</translation>
  </message>
  <message>
   <source>Drag the answers into order, with the lowest at the top. Untick any that is no answer, such as “Don’t know”.</source>
   <extracomment>dialogs/order</extracomment>
   <translation>Перетащите ответы по порядку, начиная с низшего. Снимите флажок с тех, что не являются ответом, например «Не знаю».</translation>
  </message>
  <message>
   <source>Order answers</source>
   <extracomment>editing/columns</extracomment>
   <translation>Упорядочить ответы</translation>
  </message>
  <message>
   <source>Make a scale</source>
   <extracomment>dialogs/order</extracomment>
   <translation>Создать шкалу</translation>
  </message>
  <message>
   <source>Answers, from the lowest to the highest</source>
   <extracomment>dialogs/order</extracomment>
   <translation>Ответы, от низшего к высшему</translation>
  </message>
  <message>
   <source>In {names}</source>
   <extracomment>dialogs/order</extracomment>
   <translation>В {names}</translation>
  </message>
  <message>
   <source>Only in {names}</source>
   <extracomment>dialogs/recode</extracomment>
   <translation>Только в {names}</translation>
  </message>
  <message>
   <source>Move up</source>
   <extracomment>dialogs/order</extracomment>
   <translation>Выше</translation>
  </message>
  <message>
   <source>Move down</source>
   <extracomment>dialogs/order</extracomment>
   <translation>Ниже</translation>
  </message>
  <message>
   <source>Reverse</source>
   <extracomment>dialogs/order</extracomment>
   <translation>Наоборот</translation>
  </message>
  <message>
   <source>{answer} = {value} ({cells})</source>
   <extracomment>dialogs/order</extracomment>
   <translation>{answer} = {value} ({cells})</translation>
  </message>
  <message numerus="yes">
   <source>{n} cell</source>
   <extracomment>dialogs/order</extracomment>
   <translation>
    <numerusform>{n} ячейка</numerusform>
    <numerusform>{n} ячейки</numerusform>
    <numerusform>{n} ячеек</numerusform>
   </translation>
  </message>
  <message>
   <source>no answer</source>
   <extracomment>dialogs/order</extracomment>
   <translation>нет ответа</translation>
  </message>
  <message>
   <source>Pivot long data</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation>Разворот длинной таблицы</translation>
  </message>
  <message>
   <source>Pivot</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>Развернуть</translation>
  </message>
  <message>
   <source>Average them</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation>Усреднить</translation>
  </message>
  <message>
   <source>Add them up</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation>Сложить</translation>
  </message>
  <message>
   <source>Missing</source>
   <extracomment>wording/details</extracomment>
   <translation>Пропуск</translation>
  </message>
  <message>
   <source>Zero, as in counts</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation>Ноль, как при подсчёте</translation>
  </message>
  <message>
   <source>One row for each</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation>Строки из</translation>
  </message>
  <message>
   <source>One column for each</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation>Столбцы из</translation>
  </message>
  <message>
   <source>Values from</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation>Значения из</translation>
  </message>
  <message>
   <source>Several values for a cell</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation>Несколько значений в ячейке</translation>
  </message>
  <message>
   <source>No value for a cell</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation>Нет значения в ячейке</translation>
  </message>
  <message>
   <source>Long data has one value on each line, such as site, species and count.</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation>В длинной таблице по одному значению на строку, например: участок, вид и численность.</translation>
  </message>
  <message>
   <source>Combine steps</source>
   <extracomment>dialogs/preparation</extracomment>
   <translation>Сочетание шагов</translation>
  </message>
  <message>
   <source>Use these steps</source>
   <extracomment>dialogs/preparation</extracomment>
   <translation>Применить эти шаги</translation>
  </message>
  <message>
   <source>First, the values</source>
   <extracomment>dialogs/preparation</extracomment>
   <translation>Сначала значения</translation>
  </message>
  <message>
   <source>Then each row</source>
   <extracomment>dialogs/preparation</extracomment>
   <translation>Затем каждая строка</translation>
  </message>
  <message>
   <source>Then each column</source>
   <extracomment>dialogs/preparation</extracomment>
   <translation>Затем каждый столбец</translation>
  </message>
  <message>
   <source>No change</source>
   <extracomment>dialogs/preparation</extracomment>
   <translation>Без изменений</translation>
  </message>
  <message>
   <source>The record will say:</source>
   <extracomment>dialogs/preparation</extracomment>
   <translation>В отчёте будет сказано:</translation>
  </message>
  <message>
   <source>Comma</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Запятая</translation>
  </message>
  <message>
   <source>Semicolon</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Точка с запятой</translation>
  </message>
  <message>
   <source>Tab</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Табуляция</translation>
  </message>
  <message>
   <source>Spaces</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Пробелы</translation>
  </message>
  <message>
   <source>Bar</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Вертикальная черта</translation>
  </message>
  <message>
   <source>{name} has {rows} and {columns} to analyse.</source>
   <extracomment>panels/banner</extracomment>
   <translation>{name}: для анализа есть {rows} и {columns}.</translation>
  </message>
  <message>
   <source>How the file is read</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Параметры чтения файла</translation>
  </message>
  <message>
   <source>Use this table</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Взять эту таблицу</translation>
  </message>
  <message>
   <source>Point: 1,234.5</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Точка: 1,234.5</translation>
  </message>
  <message>
   <source>Comma: 1.234,5</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Запятая: 1.234,5</translation>
  </message>
  <message>
   <source>Automatic: {choice}</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Авто: {choice}</translation>
  </message>
  <message>
   <source>Sheet</source>
   <extracomment>wording/record</extracomment>
   <translation>Лист</translation>
  </message>
  <message>
   <source>The sheet that holds the table.</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Лист, на котором находится таблица.</translation>
  </message>
  <message>
   <source>Range</source>
   <extracomment>wording/record</extracomment>
   <translation>Диапазон</translation>
  </message>
  <message>
   <source>The table's corners, with its header; or drag over the cells below.</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Углы таблицы вместе с заголовком; можно также выделить ячейки ниже мышью.</translation>
  </message>
  <message>
   <source>Header</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Заголовок</translation>
  </message>
  <message>
   <source>How many rows at the top of the range name the columns.</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Сколько верхних строк диапазона содержат названия столбцов.</translation>
  </message>
  <message>
   <source>Decimal mark</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Десятичный знак</translation>
  </message>
  <message>
   <source>The character before the decimals in a number.</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Символ перед дробной частью числа.</translation>
  </message>
  <message>
   <source>Separator</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Разделитель</translation>
  </message>
  <message>
   <source>The character between the cells of a text file.</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Символ между ячейками в текстовом файле.</translation>
  </message>
  <message>
   <source>Encoding</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Кодировка</translation>
  </message>
  <message>
   <source>Change this if accented or Cyrillic letters look wrong.</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Измените, если кириллица или буквы с диакритикой выглядят неверно.</translation>
  </message>
  <message>
   <source>Recode answers</source>
   <extracomment>dialogs/recode</extracomment>
   <translation>Перекодировка ответов</translation>
  </message>
  <message>
   <source>Recode</source>
   <extracomment>editing/columns</extracomment>
   <translation>Перекодировать</translation>
  </message>
  <message>
   <source>Missing-value codes</source>
   <extracomment>editing/columns</extracomment>
   <translation>Коды пропусков</translation>
  </message>
  <message>
   <source>Apply</source>
   <extracomment>dialogs/recode</extracomment>
   <translation>Применить</translation>
  </message>
  <message>
   <source>In all analysed columns</source>
   <extracomment>dialogs/recode</extracomment>
   <translation>Во всех анализируемых столбцах</translation>
  </message>
  <message>
   <source>Give a number to each answer in {names}.</source>
   <extracomment>dialogs/recode</extracomment>
   <translation>Задайте число для каждого ответа в {names}.</translation>
  </message>
  <message>
   <source>None yet. Type numbers, for example 99; -1</source>
   <extracomment>dialogs/recode</extracomment>
   <translation>Пока не заданы. Введите числа, например 99; -1</translation>
  </message>
  <message>
   <source>These numbers count as missing. Leave the field empty to restore them all.</source>
   <extracomment>dialogs/recode</extracomment>
   <translation>Эти числа считаются пропусками. Чтобы вернуть их все, оставьте поле пустым.</translation>
  </message>
  <message>
   <source>Next you choose the format: Word, PDF or HTML.</source>
   <extracomment>dialogs/report</extracomment>
   <translation>Затем вы выберете формат: Word, PDF или HTML.</translation>
  </message>
  <message>
   <source>Sections</source>
   <extracomment>dialogs/report</extracomment>
   <translation>Разделы</translation>
  </message>
  <message>
   <source>The file's cells</source>
   <extracomment>dialogs/sheet_preview</extracomment>
   <translation>Ячейки файла</translation>
  </message>
  <message>
   <source>Coffee drinkers</source>
   <extracomment>gui/examples</extracomment>
   <translation>Любители кофе</translation>
  </message>
  <message>
   <source>Which kinds of customer are there, and which statements set them apart?</source>
   <extracomment>gui/examples</extracomment>
   <translation>Какие есть типы покупателей и какие утверждения их различают?</translation>
  </message>
  <message>
   <source>Meadow plants</source>
   <extracomment>gui/examples</extracomment>
   <translation>Луговые растения</translation>
  </message>
  <message>
   <source>Which species grow together, and at which sites?</source>
   <extracomment>gui/examples</extracomment>
   <translation>Какие виды растут вместе и на каких участках?</translation>
  </message>
  <message>
   <source>Spring waters</source>
   <extracomment>gui/examples</extracomment>
   <translation>Родниковые воды</translation>
  </message>
  <message>
   <source>How many kinds of water are there, and which are related?</source>
   <extracomment>gui/examples</extracomment>
   <translation>Сколько есть типов воды и какие из них родственны?</translation>
  </message>
  <message>
   <source>Exam marks</source>
   <extracomment>gui/examples</extracomment>
   <translation>Оценки за экзамены</translation>
  </message>
  <message>
   <source>Which pupils have similar strengths, and who lies between groups?</source>
   <extracomment>gui/examples</extracomment>
   <translation>У каких учеников схожие сильные стороны и кто находится между группами?</translation>
  </message>
  <message>
   <source>Holidaymakers</source>
   <extracomment>gui/examples</extracomment>
   <translation>Отпускники</translation>
  </message>
  <message>
   <source>Which segments show in a survey of worded answers, categories and spending?</source>
   <extracomment>gui/examples</extracomment>
   <translation>Какие сегменты видны в опросе со словесными ответами, категориями и расходами?</translation>
  </message>
  <message>
   <source>Data</source>
   <extracomment>views/data</extracomment>
   <translation>Данные</translation>
  </message>
  <message>
   <source>Outdated</source>
   <extracomment>grid/model</extracomment>
   <translation>Устарело</translation>
  </message>
  <message>
   <source>Result</source>
   <extracomment>grid/model</extracomment>
   <translation>Результат</translation>
  </message>
  <message>
   <source>How many groups of rows to find.</source>
   <extracomment>panels/analysis</extracomment>
   <translation>Сколько групп строк искать.</translation>
  </message>
  <message>
   <source>How many groups of columns to find.</source>
   <extracomment>panels/analysis</extracomment>
   <translation>Сколько групп столбцов искать.</translation>
  </message>
  <message>
   <source>Preparation</source>
   <extracomment>wording/record</extracomment>
   <translation>Подготовка</translation>
  </message>
  <message>
   <source>What is done to the values first, so that no column or level drowns out the rest.</source>
   <extracomment>panels/analysis</extracomment>
   <translation>Что сначала делается со значениями, чтобы ни один столбец или уровень не заглушал остальные.</translation>
  </message>
  <message>
   <source>The fuzzifier s: 1 puts each row wholly in one cluster, and higher values share borderline rows out.</source>
   <extracomment>panels/analysis</extracomment>
   <translation>Показатель нечёткости s: при 1 каждая строка целиком входит в один кластер, при больших значениях пограничные строки делятся между кластерами.</translation>
  </message>
  <message>
   <source>Advanced</source>
   <extracomment>panels/analysis</extracomment>
   <translation>Дополнительно</translation>
  </message>
  <message>
   <source>Show or hide the advanced settings</source>
   <extracomment>panels/analysis</extracomment>
   <translation>Показать или скрыть дополнительные параметры</translation>
  </message>
  <message>
   <source>Start from</source>
   <extracomment>wording/record</extracomment>
   <translation>Начать с</translation>
  </message>
  <message>
   <source>Begin with the groups of a column or of an earlier result, and do no search.</source>
   <extracomment>panels/analysis</extracomment>
   <translation>Начать с групп из столбца или прежнего результата, без поиска.</translation>
  </message>
  <message>
   <source>Random seed</source>
   <extracomment>wording/record</extracomment>
   <translation>Случайный старт</translation>
  </message>
  <message>
   <source>The same seed always gives the same result; another one tries other starting points.</source>
   <extracomment>panels/analysis</extracomment>
   <translation>Начальное значение генератора случайных чисел. Одно и то же число всегда даёт тот же результат; другое задаёт иные начальные точки.</translation>
  </message>
  <message>
   <source>Stop</source>
   <extracomment>panels/status</extracomment>
   <translation>Остановить</translation>
  </message>
  <message>
   <source>Run</source>
   <extracomment>panels/analysis</extracomment>
   <translation>Запустить</translation>
  </message>
  <message>
   <source>What to find</source>
   <extracomment>panels/analysis</extracomment>
   <translation>Что искать</translation>
  </message>
  <message>
   <source>Show less</source>
   <extracomment>panels/banner</extracomment>
   <translation>Свернуть</translation>
  </message>
  <message>
   <source>Change…</source>
   <extracomment>panels/banner</extracomment>
   <translation>Изменить…</translation>
  </message>
  <message>
   <source>Still running. The best so far explains {vaf:.1%} of the variance; Stop keeps it.</source>
   <extracomment>panels/banner</extracomment>
   <translation>Расчёт продолжается. Лучший пока результат объясняет {vaf:.1%} дисперсии; кнопка «Остановить» сохранит его.</translation>
  </message>
  <message>
   <source>The data has been edited since this result was made.</source>
   <extracomment>panels/banner</extracomment>
   <translation>Данные изменены после получения этого результата.</translation>
  </message>
  <message>
   <source>Run again</source>
   <extracomment>panels/banner</extracomment>
   <translation>Запустить снова</translation>
  </message>
  <message numerus="yes">
   <source>{n} cell is missing, and will be skipped, not filled in.</source>
   <extracomment>panels/banner</extracomment>
   <translation>
    <numerusform>В таблице {n} пропуск; пропуски не учитываются и не заполняются.</numerusform>
    <numerusform>В таблице {n} пропуска; пропуски не учитываются и не заполняются.</numerusform>
    <numerusform>В таблице {n} пропусков; пропуски не учитываются и не заполняются.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} more note…</source>
   <extracomment>panels/banner</extracomment>
   <translation>
    <numerusform>Ещё {n} примечание…</numerusform>
    <numerusform>Ещё {n} примечания…</numerusform>
    <numerusform>Ещё {n} примечаний…</numerusform>
   </translation>
  </message>
  <message>
   <source>Descent</source>
   <extracomment>views/descent</extracomment>
   <translation>Спуск</translation>
  </message>
  <message>
   <source>Misfit by step; lower is better</source>
   <extracomment>panels/descent</extracomment>
   <translation>Ошибка по шагам; меньше — лучше</translation>
  </message>
  <message>
   <source>Enlarge</source>
   <extracomment>panels/descent</extracomment>
   <translation>Увеличить</translation>
  </message>
  <message>
   <source>Show the descent as a view, to read or export</source>
   <extracomment>panels/descent</extracomment>
   <translation>Открыть спуск на вкладке для просмотра или экспорта</translation>
  </message>
  <message>
   <source>Looking at the table first…</source>
   <extracomment>panels/descent</extracomment>
   <translation>Сначала проверяется таблица…</translation>
  </message>
  <message>
   <source>The misfit falls here as it runs</source>
   <extracomment>panels/descent</extracomment>
   <translation>Здесь будет виден спуск ошибки</translation>
  </message>
  <message>
   <source>Message</source>
   <extracomment>panels/notices</extracomment>
   <translation>Сообщение</translation>
  </message>
  <message>
   <source>Dismiss</source>
   <extracomment>panels/notices</extracomment>
   <translation>Скрыть</translation>
  </message>
  <message>
   <source>Automatic: {name}</source>
   <extracomment>panels/preparation</extracomment>
   <translation>Авто: {name}</translation>
  </message>
  <message>
   <source>Combine steps…</source>
   <extracomment>panels/preparation</extracomment>
   <translation>Сочетать шаги…</translation>
  </message>
  <message>
   <source>Results</source>
   <extracomment>panels/results</extracomment>
   <translation>Результаты</translation>
  </message>
  <message>
   <source>data edited since</source>
   <extracomment>panels/results</extracomment>
   <translation>данные изменены</translation>
  </message>
  <message>
   <source>stopped early</source>
   <extracomment>panels/results</extracomment>
   <translation>остановлен досрочно</translation>
  </message>
  <message>
   <source>Open a table, press Run, and export clusters that you can explain.</source>
   <extracomment>panels/start</extracomment>
   <translation>Откройте таблицу, нажмите «Запустить» и экспортируйте кластеры, которые сможете объяснить.</translation>
  </message>
  <message>
   <source>Open a table…</source>
   <extracomment>panels/start</extracomment>
   <translation>Открыть таблицу…</translation>
  </message>
  <message>
   <source>or drop an Excel, CSV or SPSS file here, or paste cells with Ctrl+V</source>
   <extracomment>panels/start</extracomment>
   <translation>или перетащите сюда файл Excel, CSV или SPSS, или вставьте ячейки: Ctrl+V</translation>
  </message>
  <message>
   <source>Examples, with simulated data</source>
   <extracomment>panels/start</extracomment>
   <translation>Примеры на смоделированных данных</translation>
  </message>
  <message>
   <source>Recent files</source>
   <extracomment>panels/start</extracomment>
   <translation>Недавние файлы</translation>
  </message>
  <message>
   <source>Progress</source>
   <extracomment>panels/status</extracomment>
   <translation>Ход работы</translation>
  </message>
  <message numerus="yes">
   <source>{n} missing cell</source>
   <extracomment>panels/status</extracomment>
   <translation>
    <numerusform>{n} пропуск</numerusform>
    <numerusform>{n} пропуска</numerusform>
    <numerusform>{n} пропусков</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} row left out</source>
   <extracomment>panels/status</extracomment>
   <translation>
    <numerusform>{n} строка исключена</numerusform>
    <numerusform>{n} строки исключены</numerusform>
    <numerusform>{n} строк исключено</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} row selected</source>
   <extracomment>panels/status</extracomment>
   <translation>
    <numerusform>{n} строка выделена</numerusform>
    <numerusform>{n} строки выделены</numerusform>
    <numerusform>{n} строк выделено</numerusform>
   </translation>
  </message>
  <message>
   <source>Views</source>
   <extracomment>panels/tabs</extracomment>
   <translation>Вкладки</translation>
  </message>
  <message>
   <source>Appearance</source>
   <extracomment>views/appearance</extracomment>
   <translation>Оформление</translation>
  </message>
  <message>
   <source>Mark rows by name…</source>
   <extracomment>views/appearance</extracomment>
   <translation>Отметить строки по названию…</translation>
  </message>
  <message>
   <source>Name unmarked rows, if they fit</source>
   <extracomment>views/appearance</extracomment>
   <translation>Подписывать остальные, если есть место</translation>
  </message>
  <message>
   <source>Colour of cluster {cluster}</source>
   <extracomment>views/figure_view</extracomment>
   <translation>Цвет кластера {cluster}</translation>
  </message>
  <message>
   <source>Reset appearance</source>
   <extracomment>views/appearance</extracomment>
   <translation>Сбросить оформление</translation>
  </message>
  <message>
   <source>Row names</source>
   <extracomment>views/appearance</extracomment>
   <translation>Названия строк</translation>
  </message>
  <message>
   <source>Cluster colours</source>
   <extracomment>views/appearance</extracomment>
   <translation>Цвета кластеров</translation>
  </message>
  <message>
   <source>Change appearance</source>
   <extracomment>views/appearance</extracomment>
   <translation>Изменить оформление</translation>
  </message>
  <message>
   <source>Mark rows</source>
   <extracomment>views/appearance</extracomment>
   <translation>Отметить строки</translation>
  </message>
  <message>
   <source>Shown</source>
   <extracomment>views/choose</extracomment>
   <translation>Что показано</translation>
  </message>
  <message>
   <source>What is compared.</source>
   <extracomment>views/choose</extracomment>
   <translation>Что сравнивается.</translation>
  </message>
  <message>
   <source>Open…</source>
   <extracomment>views/choose</extracomment>
   <translation>Открыть…</translation>
  </message>
  <message>
   <source>Solution</source>
   <extracomment>views/choose</extracomment>
   <translation>Решение</translation>
  </message>
  <message>
   <source>Opens one of the solutions.</source>
   <extracomment>views/choose</extracomment>
   <translation>Открывает одно из решений.</translation>
  </message>
  <message>
   <source>Try the sizes again</source>
   <extracomment>views/choose</extracomment>
   <translation>Перебрать размеры заново</translation>
  </message>
  <message>
   <source>Which measure of each size is shown.</source>
   <extracomment>views/choose</extracomment>
   <translation>Какая мера показана для каждого размера.</translation>
  </message>
  <message>
   <source>Try other sizes</source>
   <extracomment>views/choose</extracomment>
   <translation>Другие размеры</translation>
  </message>
  <message>
   <source>Shows what another fuzzifier would do to these clusters.</source>
   <extracomment>views/choose</extracomment>
   <translation>Показывает, как другой показатель нечёткости изменил бы эти кластеры.</translation>
  </message>
  <message>
   <source>Side by side</source>
   <extracomment>views/choose</extracomment>
   <translation>Решения рядом</translation>
  </message>
  <message>
   <source>Fit and fuzziness</source>
   <extracomment>views/choose</extracomment>
   <translation>Качество и нечёткость</translation>
  </message>
  <message>
   <source>Click a size to open it</source>
   <extracomment>views/choose</extracomment>
   <translation>Щёлкните размер, чтобы открыть его</translation>
  </message>
  <message>
   <source>The solutions are compared when the run has finished.</source>
   <extracomment>views/choose</extracomment>
   <translation>Решения сравниваются после завершения расчёта.</translation>
  </message>
  <message>
   <source>Trying 2 to 8 clusters</source>
   <extracomment>workspace/solutions</extracomment>
   <translation>Перебор от 2 до 8 кластеров</translation>
  </message>
  <message>
   <source>Trying other fuzziness</source>
   <extracomment>views/choose</extracomment>
   <translation>Перебор значений нечёткости</translation>
  </message>
  <message>
   <source>Use s = {fuzzifier:g}</source>
   <extracomment>views/choose</extracomment>
   <translation>Взять s = {fuzzifier:g}</translation>
  </message>
  <message>
   <source>Choosing the number of clusters</source>
   <extracomment>results/run</extracomment>
   <translation>Выбор числа кластеров</translation>
  </message>
  <message>
   <source>Fuzzy VAF {vaf:.1%}</source>
   <extracomment>views/choose</extracomment>
   <translation>Нечёткая VAF {vaf:.1%}</translation>
  </message>
  <message>
   <source>Members: {names}.</source>
   <extracomment>results/branches</extracomment>
   <translation>Состав: {names}.</translation>
  </message>
  <message>
   <source>Compare with</source>
   <extracomment>views/compare</extracomment>
   <translation>С чем сравнить</translation>
  </message>
  <message>
   <source>The other two-mode algorithms, or an earlier result.</source>
   <extracomment>views/compare</extracomment>
   <translation>Другие двумодальные алгоритмы или прежний результат.</translation>
  </message>
  <message>
   <source>Run the comparison</source>
   <extracomment>views/compare</extracomment>
   <translation>Запустить сравнение</translation>
  </message>
  <message>
   <source>Who moved?</source>
   <extracomment>views/compare</extracomment>
   <translation>Кто перешёл?</translation>
  </message>
  <message>
   <source>Click to open this result</source>
   <extracomment>views/compare</extracomment>
   <translation>Щёлкните, чтобы открыть этот результат</translation>
  </message>
  <message>
   <source>Comparing the algorithms</source>
   <extracomment>views/compare</extracomment>
   <translation>Сравнение алгоритмов</translation>
  </message>
  <message>
   <source>The other algorithms</source>
   <extracomment>views/compare</extracomment>
   <translation>Другие алгоритмы</translation>
  </message>
  <message>
   <source>Type a label, a number or a column's name, and press Enter for the next match.</source>
   <extracomment>views/data</extracomment>
   <translation>Введите метку, число или название столбца; Enter — следующее совпадение.</translation>
  </message>
  <message>
   <source>Click a column's name to sort, or its kind or role to change it in all selected columns.</source>
   <extracomment>views/data</extracomment>
   <translation>Щёлкните название для сортировки, а тип или роль — чтобы изменить их в выделенных столбцах.</translation>
  </message>
  <message>
   <source>{text} is nowhere in the table.</source>
   <extracomment>views/data</extracomment>
   <translation>В таблице не найдено: {text}.</translation>
  </message>
  <message>
   <source>Searching</source>
   <extracomment>views/data</extracomment>
   <translation>Поиск</translation>
  </message>
  <message>
   <source>Sorting</source>
   <extracomment>views/data</extracomment>
   <translation>Сортировка</translation>
  </message>
  <message>
   <source>Select columns that hold text answers, with at most {n} different ones.</source>
   <extracomment>views/editing</extracomment>
   <translation>Выделите столбцы с текстовыми ответами (разных ответов — не более {n}).</translation>
  </message>
  <message>
   <source>Rename column</source>
   <extracomment>editing/columns</extracomment>
   <translation>Переименовать столбец</translation>
  </message>
  <message>
   <source>Name</source>
   <extracomment>views/editing</extracomment>
   <translation>Название</translation>
  </message>
  <message>
   <source>Clear cells</source>
   <extracomment>views/editing</extracomment>
   <translation>Очистить ячейки</translation>
  </message>
  <message>
   <source>Paste</source>
   <extracomment>views/editing</extracomment>
   <translation>Вставить</translation>
  </message>
  <message>
   <source>Copying</source>
   <extracomment>views/editing</extracomment>
   <translation>Копирование</translation>
  </message>
  <message>
   <source>Close the details</source>
   <extracomment>views/figure_view</extracomment>
   <translation>Закрыть подробности</translation>
  </message>
  <message>
   <source>Rename cluster</source>
   <extracomment>views/figure_view</extracomment>
   <translation>Переименовать кластер</translation>
  </message>
  <message>
   <source>Zoom out</source>
   <extracomment>views/figure_view</extracomment>
   <translation>Уменьшить</translation>
  </message>
  <message>
   <source>Zoom in</source>
   <extracomment>views/figure_view</extracomment>
   <translation>Увеличить</translation>
  </message>
  <message>
   <source>Show all</source>
   <extracomment>views/figure_view</extracomment>
   <translation>Целиком</translation>
  </message>
  <message>
   <source>Zoom out fully</source>
   <extracomment>views/figure_view</extracomment>
   <translation>Показать целиком</translation>
  </message>
  <message>
   <source>Rename…</source>
   <extracomment>views/figure_view</extracomment>
   <translation>Переименовать…</translation>
  </message>
  <message>
   <source>Recolour…</source>
   <extracomment>views/figure_view</extracomment>
   <translation>Изменить цвет…</translation>
  </message>
  <message>
   <source>Recolour cluster</source>
   <extracomment>views/figure_view</extracomment>
   <translation>Изменить цвет кластера</translation>
  </message>
  <message>
   <source>Name all clusters…</source>
   <extracomment>views/figure_view</extracomment>
   <translation>Назвать все кластеры…</translation>
  </message>
  <message>
   <source>Draw a loop to select rows, scroll to zoom, Shift-drag to pan</source>
   <extracomment>views/map</extracomment>
   <translation>Обведите строки для выделения; колесо — масштаб, Shift+мышь — сдвиг</translation>
  </message>
  <message>
   <source>Principal components</source>
   <extracomment>views/map_appearance</extracomment>
   <translation>Главные компоненты</translation>
  </message>
  <message>
   <source>Two columns</source>
   <extracomment>views/map_appearance</extracomment>
   <translation>Два столбца</translation>
  </message>
  <message>
   <source>Coordinates, at equal scale</source>
   <extracomment>views/map_appearance</extracomment>
   <translation>Координаты, в равном масштабе</translation>
  </message>
  <message>
   <source>Axes</source>
   <extracomment>views/map_appearance</extracomment>
   <translation>Оси</translation>
  </message>
  <message>
   <source>Leading columns as arrows</source>
   <extracomment>views/map_appearance</extracomment>
   <translation>Ведущие столбцы стрелками</translation>
  </message>
  <message>
   <source>Colour by</source>
   <extracomment>views/map_appearance</extracomment>
   <translation>Цвет точек</translation>
  </message>
  <message>
   <source>Change the map's axes</source>
   <extracomment>views/map_appearance</extracomment>
   <translation>Изменить оси карты</translation>
  </message>
  <message>
   <source>Change colours</source>
   <extracomment>views/matrix_appearance</extracomment>
   <translation>Изменить цвета</translation>
  </message>
  <message>
   <source>Component {number}</source>
   <extracomment>views/map_appearance</extracomment>
   <translation>Компонента {number}</translation>
  </message>
  <message>
   <source>Across</source>
   <extracomment>views/map_appearance</extracomment>
   <translation>По горизонтали</translation>
  </message>
  <message>
   <source>Up</source>
   <extracomment>views/map_appearance</extracomment>
   <translation>По вертикали</translation>
  </message>
  <message>
   <source>Matrix</source>
   <extracomment>views/matrix</extracomment>
   <translation>Матрица</translation>
  </message>
  <message>
   <source>Values shown</source>
   <extracomment>views/matrix</extracomment>
   <translation>Показанные значения</translation>
  </message>
  <message>
   <source>Which values colour the matrix.</source>
   <extracomment>views/matrix</extracomment>
   <translation>Какими значениями окрашена матрица.</translation>
  </message>
  <message>
   <source>Scroll to zoom, click a block, Shift-drag to select rows</source>
   <extracomment>views/matrix</extracomment>
   <translation>Колесо — масштаб, щелчок — блок, Shift+мышь — выделение строк</translation>
  </message>
  <message>
   <source>Colours</source>
   <extracomment>views/matrix_appearance</extracomment>
   <translation>Цвета</translation>
  </message>
  <message>
   <source>Strips for the rows</source>
   <extracomment>views/matrix_appearance</extracomment>
   <translation>Полосы для строк</translation>
  </message>
  <message>
   <source>Strips for the columns</source>
   <extracomment>views/matrix_appearance</extracomment>
   <translation>Полосы для столбцов</translation>
  </message>
  <message>
   <source>Low end of the scale</source>
   <extracomment>views/matrix_appearance</extracomment>
   <translation>Нижний предел шкалы</translation>
  </message>
  <message>
   <source>High end of the scale</source>
   <extracomment>views/matrix_appearance</extracomment>
   <translation>Верхний предел шкалы</translation>
  </message>
  <message>
   <source>Type two numbers, the lower first.</source>
   <extracomment>views/matrix_appearance</extracomment>
   <translation>Введите два числа, сначала меньшее.</translation>
  </message>
  <message>
   <source>Scale's limits</source>
   <extracomment>views/matrix_appearance</extracomment>
   <translation>Пределы шкалы</translation>
  </message>
  <message>
   <source>Change the scale's limits</source>
   <extracomment>views/matrix_appearance</extracomment>
   <translation>Изменить пределы шкалы</translation>
  </message>
  <message>
   <source>Change strips</source>
   <extracomment>views/matrix_appearance</extracomment>
   <translation>Изменить полосы</translation>
  </message>
  <message>
   <source>Curves, as analysed</source>
   <extracomment>views/profiles</extracomment>
   <translation>Кривые, данные анализа</translation>
  </message>
  <message>
   <source>Curves, original values</source>
   <extracomment>views/profiles</extracomment>
   <translation>Кривые, исходные значения</translation>
  </message>
  <message>
   <source>Overview</source>
   <extracomment>views/profiles</extracomment>
   <translation>Обзор</translation>
  </message>
  <message>
   <source>Most telling first</source>
   <extracomment>views/profiles</extracomment>
   <translation>По силе связи</translation>
  </message>
  <message>
   <source>File's order</source>
   <extracomment>views/profiles</extracomment>
   <translation>Как в файле</translation>
  </message>
  <message>
   <source>By column cluster</source>
   <extracomment>views/profiles</extracomment>
   <translation>По кластерам столбцов</translation>
  </message>
  <message>
   <source>The cluster that is described beside the profiles.</source>
   <extracomment>views/profiles</extracomment>
   <translation>Кластер, описанный рядом с профилями.</translation>
  </message>
  <message>
   <source>Columns shown</source>
   <extracomment>views/profiles</extracomment>
   <translation>Показанные столбцы</translation>
  </message>
  <message>
   <source>Which columns are profiled.</source>
   <extracomment>views/profiles</extracomment>
   <translation>Для каких столбцов показаны профили.</translation>
  </message>
  <message>
   <source>Order</source>
   <extracomment>views/profiles</extracomment>
   <translation>Порядок</translation>
  </message>
  <message>
   <source>The order of the profiled columns.</source>
   <extracomment>views/profiles</extracomment>
   <translation>Порядок столбцов в профилях.</translation>
  </message>
  <message>
   <source>Core membership (α)</source>
   <extracomment>wording/record</extracomment>
   <translation>Принадлежность для ядра (α)</translation>
  </message>
  <message>
   <source>Rows with at least this membership are core members, and the others borderline.</source>
   <extracomment>views/profiles</extracomment>
   <translation>Строки с принадлежностью не ниже этой входят в ядро, остальные — пограничные.</translation>
  </message>
  <message>
   <source>Check stability</source>
   <extracomment>views/profiles</extracomment>
   <translation>Проверить устойчивость</translation>
  </message>
  <message>
   <source>Repeats the analysis on resamples and on shuffled copies, to see which clusters are real.</source>
   <extracomment>views/profiles</extracomment>
   <translation>Повторяет анализ на повторных выборках и перемешанных копиях, чтобы выяснить, какие кластеры настоящие.</translation>
  </message>
  <message>
   <source>Resampling</source>
   <extracomment>views/profiles</extracomment>
   <translation>Повторные выборки</translation>
  </message>
  <message>
   <source>Core from α = {alpha:.2f}</source>
   <extracomment>views/profiles</extracomment>
   <translation>Ядро от α = {alpha:.2f}</translation>
  </message>
  <message>
   <source>Sort the profiles</source>
   <extracomment>views/profiles</extracomment>
   <translation>Сортировка профилей</translation>
  </message>
  <message>
   <source>Change α</source>
   <extracomment>views/profiles</extracomment>
   <translation>Изменить α</translation>
  </message>
  <message>
   <source>If</source>
   <extracomment>views/rules</extracomment>
   <translation>Если</translation>
  </message>
  <message>
   <source>or if</source>
   <extracomment>views/rules</extracomment>
   <translation>или если</translation>
  </message>
  <message>
   <source>Columns in the typing tool</source>
   <extracomment>views/rules</extracomment>
   <translation>Столбцов в классификаторе</translation>
  </message>
  <message>
   <source>More columns place a row better, and take longer to ask. Or click a bar.</source>
   <extracomment>views/rules</extracomment>
   <translation>С большим числом столбцов строка определяется точнее, но опрос длиннее. Можно также щёлкнуть по полосе.</translation>
  </message>
  <message>
   <source>Export typing tool…</source>
   <extracomment>views/rules</extracomment>
   <translation>Экспорт классификатора…</translation>
  </message>
  <message>
   <source>Click to take the columns down to this one</source>
   <extracomment>views/rules</extracomment>
   <translation>Щёлкните, чтобы взять столбцы до этого включительно</translation>
  </message>
  <message>
   <source>Change the typing tool</source>
   <extracomment>views/rules</extracomment>
   <translation>Изменить классификатор</translation>
  </message>
  <message>
   <source>The rules are made when the run has ended.</source>
   <extracomment>views/rules</extracomment>
   <translation>Правила появятся по окончании расчёта.</translation>
  </message>
  <message>
   <source>and</source>
   <extracomment>views/rules</extracomment>
   <translation>и</translation>
  </message>
  <message>
   <source>Split into several parts</source>
   <extracomment>views/tree</extracomment>
   <translation>Разделить на несколько частей</translation>
  </message>
  <message>
   <source>A prototype is a mean in which members count by their membership. A node's memberships are the sums of its children's.</source>
   <extracomment>views/tree</extracomment>
   <translation>Прототип — это среднее, в котором элементы учитываются по степени принадлежности. Принадлежность узлу равна сумме принадлежностей его потомкам.</translation>
  </message>
  <message>
   <source>Cut</source>
   <extracomment>views/tree</extracomment>
   <translation>Срез</translation>
  </message>
  <message>
   <source>The number of clusters at which the tree is cut; the dashed line drags too.</source>
   <extracomment>views/tree</extracomment>
   <translation>Число кластеров на срезе дерева; можно также перетащить пунктирную линию.</translation>
  </message>
  <message>
   <source>Next node</source>
   <extracomment>views/tree</extracomment>
   <translation>Следующий узел</translation>
  </message>
  <message>
   <source>Select each node in turn</source>
   <extracomment>views/tree</extracomment>
   <translation>Выбирать узлы по очереди</translation>
  </message>
  <message>
   <source>Number of parts</source>
   <extracomment>views/tree</extracomment>
   <translation>Число частей</translation>
  </message>
  <message>
   <source>{name}, with this number of clusters.</source>
   <extracomment>views/tree</extracomment>
   <translation>{name}, с этим числом кластеров.</translation>
  </message>
  <message>
   <source>Pass on to</source>
   <extracomment>views/tree</extracomment>
   <translation>Запустить метод</translation>
  </message>
  <message>
   <source>Unfold</source>
   <extracomment>views/tree</extracomment>
   <translation>Развернуть</translation>
  </message>
  <message>
   <source>Fold</source>
   <extracomment>views/tree</extracomment>
   <translation>Свернуть</translation>
  </message>
  <message>
   <source>Split into several parts…</source>
   <extracomment>views/tree</extracomment>
   <translation>Разделить на части…</translation>
  </message>
  <message>
   <source>Prototype and memberships…</source>
   <extracomment>views/tree</extracomment>
   <translation>Прототип и принадлежности…</translation>
  </message>
  <message>
   <source>Move the cut</source>
   <extracomment>workspace/solutions</extracomment>
   <translation>Сдвинуть срез</translation>
  </message>
  <message>
   <source>Merge into one leaf</source>
   <extracomment>views/tree</extracomment>
   <translation>Слить в один лист</translation>
  </message>
  <message>
   <source>Split further</source>
   <extracomment>views/tree</extracomment>
   <translation>Разделить ещё</translation>
  </message>
  <message>
   <source>Something unexpected went wrong. Your work is still here; save it before you go on. The details are in {log}.</source>
   <extracomment>workspace/recovery</extracomment>
   <translation>Произошла непредвиденная ошибка. Ваша работа не потеряна; сохраните её, прежде чем продолжить. Подробности — в {log}.</translation>
  </message>
  <message>
   <source>FuzzyDesk did not close properly, and kept your unsaved work.</source>
   <extracomment>workspace/recovery</extracomment>
   <translation>Программа FuzzyDesk была закрыта некорректно, но несохранённая работа уцелела.</translation>
  </message>
  <message>
   <source>If you no longer need it:</source>
   <extracomment>workspace/recovery</extracomment>
   <translation>Если она больше не нужна:</translation>
  </message>
  <message>
   <source>Autosave failed, so save your project yourself. {cause}</source>
   <extracomment>workspace/recovery</extracomment>
   <translation>Автосохранение не удалось, сохраните проект вручную. {cause}</translation>
  </message>
  <message>
   <source>Copy the details</source>
   <extracomment>workspace/recovery</extracomment>
   <translation>Копировать подробности</translation>
  </message>
  <message>
   <source>Recover it</source>
   <extracomment>workspace/recovery</extracomment>
   <translation>Восстановить</translation>
  </message>
  <message>
   <source>Discard it</source>
   <extracomment>workspace/recovery</extracomment>
   <translation>Удалить</translation>
  </message>
  <message>
   <source>Preparing the values</source>
   <extracomment>workspace/runner</extracomment>
   <translation>Подготовка значений</translation>
  </message>
  <message>
   <source>Stopping</source>
   <extracomment>workspace/runner</extracomment>
   <translation>Остановка</translation>
  </message>
  <message>
   <source>The table changed while “{action}” was being done. Do it again.</source>
   <extracomment>workspace/workspace</extracomment>
   <translation>Таблица изменилась, пока выполнялось действие «{action}». Повторите его.</translation>
  </message>
  <message>
   <source>There is not enough memory for this. Close other programs, or leave out some rows or columns.</source>
   <extracomment>fuzzydesk/messages</extracomment>
   <translation>Недостаточно памяти. Закройте другие программы или исключите часть строк или столбцов.</translation>
  </message>
  <message>
   <source>“{text}”</source>
   <extracomment>wording/values</extracomment>
   <translation>«{text}»</translation>
  </message>
  <message>
   <source>{verbatim}</source>
   <extracomment>fuzzydesk/messages</extracomment>
   <translation>{verbatim}</translation>
  </message>
  <message numerus="yes">
   <source>{n} column</source>
   <extracomment>fuzzydesk/messages</extracomment>
   <translation>
    <numerusform>{n} столбец</numerusform>
    <numerusform>{n} столбца</numerusform>
    <numerusform>{n} столбцов</numerusform>
   </translation>
  </message>
  <message>
   <source>{first} {second}</source>
   <extracomment>results/clusters</extracomment>
   <translation>{first} {second}</translation>
  </message>
  <message>
   <source>{most} and {last}</source>
   <extracomment>fuzzydesk/messages</extracomment>
   <translation>{most} и {last}</translation>
  </message>
  <message>
   <source>Fuzzy c-means</source>
   <extracomment>c_means/method</extracomment>
   <translation>Нечёткие c-средние</translation>
  </message>
  <message>
   <source>c-means</source>
   <extracomment>c_means/method</extracomment>
   <translation>c-средние</translation>
  </message>
  <message>
   <source>Clusters of rows</source>
   <extracomment>c_means/method</extracomment>
   <translation>Кластеры строк</translation>
  </message>
  <message>
   <source>Fuzzy c-means: groups of rows, each around its own centre.</source>
   <extracomment>c_means/method</extracomment>
   <translation>Нечёткие c-средние: группы строк, каждая вокруг своего центра.</translation>
  </message>
  <message>
   <source>Suggested because categories are among the analysed columns.</source>
   <extracomment>c_means/method</extracomment>
   <translation>Предложено, так как среди анализируемых столбцов есть категории.</translation>
  </message>
  <message>
   <source>Suggested because the columns are too few to form groups.</source>
   <extracomment>c_means/method</extracomment>
   <translation>Предложено, так как столбцов слишком мало, чтобы их группировать.</translation>
  </message>
  <message>
   <source>Suggested because the columns are counts, or differ in their ranges.</source>
   <extracomment>c_means/method</extracomment>
   <translation>Предложено, так как столбцы — численности или различаются по диапазону.</translation>
  </message>
  <message>
   <source>A start, a tolerance and an iteration limit apply to round clusters only. Choose that shape, or leave them automatic.</source>
   <extracomment>c_means/method</extracomment>
   <translation>Начальное разбиение, допуск и предел итераций действуют только для круглых кластеров. Выберите эту форму или оставьте их автоматическими.</translation>
  </message>
  <message>
   <source>Memberships follow the rule of fuzzy c-means (Bezdek 1981) with fuzzifier s = {fuzzifier:g}, applied to the distances of that model.</source>
   <extracomment>c_means/shapes</extracomment>
   <translation>Принадлежности вычислены по правилу нечётких c-средних (Bezdek 1981) при показателе нечёткости s = {fuzzifier:g}, применённому к расстояниям этой модели.</translation>
  </message>
  <message>
   <source>To place a row, its missing numbers were estimated from its other values. Means and shares use only the values that were given.</source>
   <extracomment>c_means/shapes</extracomment>
   <translation>При отнесении строки к кластеру её пропущенные числа оценивались по остальным её значениям. Средние и доли вычислены только по имеющимся значениям.</translation>
  </message>
  <message>
   <source>Rows were clustered by fuzzy c-means (Bezdek 1981) with K = {rows} and fuzzifier s = {fuzzifier:g}, starting from the best crisp partition found (seed {seed}).</source>
   <extracomment>c_means/shapes</extracomment>
   <translation>Строки сгруппированы методом нечётких c-средних (Bezdek 1981) при K = {rows} и показателе нечёткости s = {fuzzifier:g}, начиная с лучшего найденного чёткого разбиения (начальное значение генератора случайных чисел {seed}).</translation>
  </message>
  <message>
   <source>Rows were divided into K = {rows} clusters of one shared elliptical shape: a Gaussian mixture with equal proportions and a common covariance on the leading principal components, fitted by EM (Celeux and Govaert 1995; seed {seed}).</source>
   <extracomment>c_means/shapes</extracomment>
   <translation>Строки разделены на кластеры общей эллиптической формы (K = {rows}): гауссова смесь с равными долями и общей ковариацией на первых главных компонентах, оценённая EM-алгоритмом (Celeux и Govaert 1995; начальное значение генератора {seed}).</translation>
  </message>
  <message>
   <source>Rows were divided into K = {rows} latent classes (Goodman 1974), fitted by EM (seed {seed}). Each class has its own shares of the categories' answers; any numbers are Gaussian, with a common covariance on their leading principal components.</source>
   <extracomment>c_means/shapes</extracomment>
   <translation>Строки разделены на латентные классы (Goodman 1974) при K = {rows}, оценённые EM-алгоритмом (начальное значение генератора {seed}). У каждого класса свои доли ответов в категориях; числа, если они есть, считаются гауссовыми, с общей ковариацией на первых главных компонентах.</translation>
  </message>
  <message>
   <source>The K = {rows} clusters are the table's distinct groups, as found.</source>
   <extracomment>c_means/shapes</extracomment>
   <translation>Кластеры (K = {rows}) — это обособленные группы таблицы в том виде, в каком они найдены.</translation>
  </message>
  <message>
   <source>Shape</source>
   <extracomment>c_means/shapes</extracomment>
   <translation>Форма</translation>
  </message>
  <message>
   <source>The form of the clusters. Round is plain c-means. A shared ellipse allows for numbers that vary together, and latent classes suit categories.</source>
   <extracomment>c_means/shapes</extracomment>
   <translation>Форма кластеров. Круглая — это обычные c-средние. Общий эллипс учитывает совместно меняющиеся числа, а латентные классы подходят для категорий.</translation>
  </message>
  <message>
   <source>Round</source>
   <extracomment>c_means/shapes</extracomment>
   <translation>Круглая</translation>
  </message>
  <message>
   <source>Shared ellipse</source>
   <extracomment>c_means/shapes</extracomment>
   <translation>Общий эллипс</translation>
  </message>
  <message>
   <source>Latent classes</source>
   <extracomment>c_means/shapes</extracomment>
   <translation>Латентные классы</translation>
  </message>
  <message>
   <source>Shape of the groups</source>
   <extracomment>c_means/shapes</extracomment>
   <translation>Форма самих групп</translation>
  </message>
  <message>
   <source>Missing cells were left out of the criterion; none was imputed.</source>
   <extracomment>methods/facts</extracomment>
   <translation>Пропуски не учитывались в критерии и не заполнялись.</translation>
  </message>
  <message numerus="yes">
   <source>{n} cluster</source>
   <extracomment>methods/facts</extracomment>
   <translation>
    <numerusform>{n} кластер</numerusform>
    <numerusform>{n} кластера</numerusform>
    <numerusform>{n} кластеров</numerusform>
   </translation>
  </message>
  <message>
   <source>The {rows} are left in one cluster.</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>В анализе {rows}; деления на кластеры нет.</translation>
  </message>
  <message>
   <source>The {rows} are divided into {clusters}, which explain {vaf:.1%} of the variance (VAF).</source>
   <extracomment>methods/facts</extracomment>
   <translation>В анализе {rows}. Строки разделены на {clusters}; это объясняет {vaf:.1%} дисперсии (VAF).</translation>
  </message>
  <message>
   <source>The {rows} are divided into {clusters}, which explain {vaf:.1%} of the variance (VAF; fuzzy VAF {fuzzy:.1%}).</source>
   <extracomment>methods/facts</extracomment>
   <translation>В анализе {rows}. Строки разделены на {clusters}; это объясняет {vaf:.1%} дисперсии (VAF; нечёткая VAF {fuzzy:.1%}).</translation>
  </message>
  <message>
   <source>Divisive fuzzy hierarchy</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>Дивизимная нечёткая иерархия</translation>
  </message>
  <message>
   <source>A tree of clusters</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>Дерево кластеров</translation>
  </message>
  <message>
   <source>Fuzzy hierarchy: how many clusters there are, and how they nest.</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>Нечёткая иерархия: сколько кластеров и как они вложены друг в друга.</translation>
  </message>
  <message>
   <source>A divisive fuzzy hierarchy (after Dumitrescu 1988) was grown by fuzzy two-way splits. Its leaves were refined together as Student-t clusters, and their number was chosen by the ICL criterion and the density valleys between them (seed {seed}).</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>Дивизимная нечёткая иерархия (по Dumitrescu 1988) построена нечёткими делениями надвое. Её листья совместно уточнены как кластеры с t-распределением Стьюдента, а их число выбрано по критерию ICL и провалам плотности между ними (начальное значение генератора случайных чисел {seed}).</translation>
  </message>
  <message>
   <source>Their best split has a polarization of {reached:.2f}, below the threshold of {threshold:g}: lower the threshold, or choose the automatic procedure.</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>Поляризация их лучшего деления равна {reached:.2f}, что ниже порога {threshold:g}: понизьте порог или выберите автоматическую процедуру.</translation>
  </message>
  <message numerus="yes">
   <source>Tree of {n} cluster</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>
    <numerusform>Дерево из {n} кластера</numerusform>
    <numerusform>Дерево из {n} кластеров</numerusform>
    <numerusform>Дерево из {n} кластеров</numerusform>
   </translation>
  </message>
  <message>
   <source>A divisive fuzzy hierarchy (after Dumitrescu 1988) was grown, with any distinct groups at its top. Below them it was divided by the consensus of many Ward, spectral and mixture partitions (Fred and Jain 2005), and then by two-means; heights are Ward's distances.</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>Построена дивизимная нечёткая иерархия (по Dumitrescu 1988); отчётливые группы, если они есть, образуют её верх. Ниже она делилась по консенсусу многих разбиений методом Уорда, спектральным методом и смесями распределений (Fred, Jain 2005), а затем методом двух средних; высоты — расстояния Уорда.</translation>
  </message>
  <message>
   <source>The tree, as you edited it, divides the {members} into {clusters}.</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>В анализе {members}. Изменённое вами дерево даёт {clusters}.</translation>
  </message>
  <message>
   <source>Where it is cut, the tree divides the {members} into {clusters}.</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>В анализе {members}. Срез дерева даёт {clusters}.</translation>
  </message>
  <message>
   <source>The fuzzifier was s = {fuzzifier:g}.</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>Показатель нечёткости: s = {fuzzifier:g}.</translation>
  </message>
  <message>
   <source>A divisive fuzzy hierarchy (Dumitrescu 1988) was grown with fuzzifier s = {fuzzifier:g}, keeping each split with a polarization of at least {threshold:g}.</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>Построена дивизимная нечёткая иерархия (Dumitrescu 1988) с показателем нечёткости s = {fuzzifier:g}; принималось каждое деление с поляризацией не ниже {threshold:g}.</translation>
  </message>
  <message>
   <source>The clusters explain {vaf:.1%} of the variance (VAF).</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>Кластеры объясняют {vaf:.1%} дисперсии (VAF).</translation>
  </message>
  <message>
   <source>Distances were measured in the adaptive metric.</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>Расстояния измерялись в адаптивной метрике.</translation>
  </message>
  <message>
   <source>Distances were measured in the plain, Euclidean metric.</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>Расстояния измерялись в обычной, евклидовой метрике.</translation>
  </message>
  <message>
   <source>In a division, a missing cell counted as the mean of the cluster being divided; means and profiles use observed cells only.</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>При делении пропущенная ячейка считалась равной среднему делимого кластера; средние и профили вычислены только по наблюдаемым ячейкам.</translation>
  </message>
  <message>
   <source>A row with missing cells was placed by its other cells, on principal components found with the gaps filled at random; means and profiles use observed cells only.</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>Строки с пропусками размещались по остальным своим ячейкам на главных компонентах, найденных при случайном заполнении пропусков; средние и профили вычислены только по имеющимся значениям.</translation>
  </message>
  <message>
   <source>To place a row with missing cells, values were borrowed from its nearest rows; means and profiles use observed cells only.</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>Чтобы разместить строку с пропусками, значения брались из ближайших к ней строк; средние и профили рассчитаны только по имеющимся значениям.</translation>
  </message>
  <message>
   <source>Whether the tree groups the rows, the columns, or both in two trees.</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>Что группирует дерево: строки, столбцы или то и другое в двух деревьях.</translation>
  </message>
  <message>
   <source>Procedure</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>Процедура</translation>
  </message>
  <message>
   <source>FuzzyDesk's procedure looks for gaps and needs no setting. Dumitrescu's classic one keeps each split that is polarized enough.</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>Процедура FuzzyDesk ищет разрывы и не требует настроек. Классическая процедура Думитреску сохраняет каждое достаточно поляризованное деление.</translation>
  </message>
  <message>
   <source>classic</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>классическая</translation>
  </message>
  <message>
   <source>Threshold</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>Порог</translation>
  </message>
  <message>
   <source>The classic procedure keeps each split that is at least this polarized.</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>Классическая процедура сохраняет деления с поляризацией не ниже этой.</translation>
  </message>
  <message>
   <source>threshold {threshold:g}</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>порог {threshold:g}</translation>
  </message>
  <message>
   <source>Metric</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>Метрика</translation>
  </message>
  <message>
   <source>The adaptive metric keeps a small cluster from being swallowed by a large one.</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>Адаптивная метрика не даёт большому кластеру поглотить малый.</translation>
  </message>
  <message>
   <source>adaptive metric</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>адаптивная метрика</translation>
  </message>
  <message>
   <source>Rows and columns</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>Строки и столбцы</translation>
  </message>
  <message>
   <source>Classic (Dumitrescu)</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>Классическая (Думитреску)</translation>
  </message>
  <message>
   <source>Plain</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>Обычная</translation>
  </message>
  <message>
   <source>Adaptive</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>Адаптивная</translation>
  </message>
  <message numerus="yes">
   <source>{n} cluster, VAF {vaf:.1%}</source>
   <extracomment>methods/method</extracomment>
   <translation>
    <numerusform>{n} кластер, VAF {vaf:.1%}</numerusform>
    <numerusform>{n} кластера, VAF {vaf:.1%}</numerusform>
    <numerusform>{n} кластеров, VAF {vaf:.1%}</numerusform>
   </translation>
  </message>
  <message>
   <source>The clusters were found by this method: {name}.</source>
   <extracomment>methods/method</extracomment>
   <translation>Кластеры найдены методом «{name}».</translation>
  </message>
  <message>
   <source>Search effort</source>
   <extracomment>methods/options</extracomment>
   <translation>Объём поиска</translation>
  </message>
  <message>
   <source>Multiplies how long the search for the best clusters goes on.</source>
   <extracomment>methods/options</extracomment>
   <translation>Множитель длительности поиска лучших кластеров.</translation>
  </message>
  <message>
   <source>effort {effort:g}</source>
   <extracomment>methods/options</extracomment>
   <translation>объём поиска {effort:g}</translation>
  </message>
  <message>
   <source>The search effort was {effort:g}.</source>
   <extracomment>methods/options</extracomment>
   <translation>Объём поиска: {effort:g}.</translation>
  </message>
  <message>
   <source>Iteration limit</source>
   <extracomment>methods/options</extracomment>
   <translation>Предел итераций</translation>
  </message>
  <message>
   <source>The fuzzy descent ends after this many iterations at the latest.</source>
   <extracomment>methods/options</extracomment>
   <translation>Нечёткий спуск заканчивается не позже этого числа итераций.</translation>
  </message>
  <message>
   <source>iteration limit {iterations}</source>
   <extracomment>methods/options</extracomment>
   <translation>предел итераций {iterations}</translation>
  </message>
  <message>
   <source>The iteration limit was {iterations}.</source>
   <extracomment>methods/options</extracomment>
   <translation>Предел числа итераций: {iterations}.</translation>
  </message>
  <message>
   <source>Tolerance</source>
   <extracomment>methods/options</extracomment>
   <translation>Допуск</translation>
  </message>
  <message>
   <source>The fuzzy descent ends when an iteration lowers the criterion by less than this share of it, such as 1e-7.</source>
   <extracomment>methods/options</extracomment>
   <translation>Нечёткий спуск заканчивается, когда итерация снижает критерий меньше чем на эту долю, например 1e-7.</translation>
  </message>
  <message>
   <source>tolerance {tolerance:g}</source>
   <extracomment>methods/options</extracomment>
   <translation>допуск {tolerance:g}</translation>
  </message>
  <message>
   <source>The tolerance for the criterion's relative change was {tolerance:g}.</source>
   <extracomment>methods/options</extracomment>
   <translation>Допуск на относительное изменение критерия: {tolerance:g}.</translation>
  </message>
  <message>
   <source>{value} cannot be {name}. Use a number from {lowest:g} to {highest:g}.</source>
   <extracomment>methods/options</extracomment>
   <translation>{value} — недопустимое значение для {name}. Укажите число от {lowest:g} до {highest:g}.</translation>
  </message>
  <message>
   <source>There is no method {name}. Use one of {choices}.</source>
   <extracomment>methods/registry</extracomment>
   <translation>Метода {name} нет. Возможные методы: {choices}.</translation>
  </message>
  <message>
   <source>result #{number}</source>
   <extracomment>methods/settings</extracomment>
   <translation>результат № {number}</translation>
  </message>
  <message>
   <source>the column {name}</source>
   <extracomment>methods/settings</extracomment>
   <translation>столбец {name}</translation>
  </message>
  <message>
   <source>an earlier result</source>
   <extracomment>methods/settings</extracomment>
   <translation>прежний результат</translation>
  </message>
  <message>
   <source>Two-mode algorithms compared on {name}</source>
   <extracomment>two_mode/algorithms</extracomment>
   <translation>Сравнение двумодальных алгоритмов: {name}</translation>
  </message>
  <message>
   <source>Repeat Castillo and Trejos's experiment on this table: six algorithms look for the same number of blocks, and their fit and time are set side by side.</source>
   <extracomment>two_mode/algorithms</extracomment>
   <translation>Повторите на этой таблице эксперимент Кастильо и Трехоса: шесть алгоритмов ищут одинаковое число блоков, а их качество и время сопоставляются.</translation>
  </message>
  <message>
   <source>How the partition is searched for; the others are those of the published comparison.</source>
   <extracomment>two_mode/algorithms</extracomment>
   <translation>Как ищется разбиение; остальные алгоритмы взяты из опубликованного сравнения.</translation>
  </message>
  <message>
   <source>The partition was found by this algorithm: {algorithm}.</source>
   <extracomment>two_mode/algorithms</extracomment>
   <translation>Разбиение найдено алгоритмом «{algorithm}».</translation>
  </message>
  <message>
   <source>FuzzyDesk's search chooses its fuzziness automatically, and gives up as much as 1% of the VAF for a better fuzzy VAF. Set Fuzziness to 1 for its best VAF.</source>
   <extracomment>two_mode/algorithms</extracomment>
   <translation>Поиск FuzzyDesk сам выбирает нечёткость и уступает до 1 % VAF ради лучшей нечёткой VAF. Наибольшую VAF он даёт при нечёткости 1.</translation>
  </message>
  <message>
   <source>FuzzyDesk's search</source>
   <extracomment>two_mode/algorithms</extracomment>
   <translation>Поиск FuzzyDesk</translation>
  </message>
  <message>
   <source>Two-mode k-means</source>
   <extracomment>two_mode/algorithms</extracomment>
   <translation>Двумодальные k-средние</translation>
  </message>
  <message>
   <source>Alternating exchanges</source>
   <extracomment>two_mode/algorithms</extracomment>
   <translation>Чередующиеся обмены</translation>
  </message>
  <message>
   <source>Simulated annealing</source>
   <extracomment>two_mode/algorithms</extracomment>
   <translation>Имитация отжига</translation>
  </message>
  <message>
   <source>Fuzzy steps</source>
   <extracomment>two_mode/algorithms</extracomment>
   <translation>Нечёткие шаги</translation>
  </message>
  <message>
   <source>The paper's plain algorithm</source>
   <extracomment>two_mode/algorithms</extracomment>
   <translation>Базовый алгоритм статьи</translation>
  </message>
  <message>
   <source>Fuzzy two-mode partition</source>
   <extracomment>two_mode/method</extracomment>
   <translation>Нечёткое двумодальное разбиение</translation>
  </message>
  <message>
   <source>two-mode</source>
   <extracomment>two_mode/method</extracomment>
   <translation>двумодальный</translation>
  </message>
  <message>
   <source>Rows and columns together</source>
   <extracomment>two_mode/method</extracomment>
   <translation>Строки и столбцы вместе</translation>
  </message>
  <message>
   <source>Fuzzy two-mode partition: groups of rows, and the groups of columns in which they differ.</source>
   <extracomment>two_mode/method</extracomment>
   <translation>Нечёткое двумодальное разбиение: группы строк и группы столбцов, по которым они различаются.</translation>
  </message>
  <message>
   <source>Suggested because the columns are many and alike, so they may group too.</source>
   <extracomment>two_mode/method</extracomment>
   <translation>Предложено, так как столбцов много и они однотипны: их тоже можно группировать.</translation>
  </message>
  <message>
   <source>{rows} × {columns} blocks, VAF {vaf:.1%}</source>
   <extracomment>two_mode/method</extracomment>
   <translation>Блоки {rows} × {columns}, VAF {vaf:.1%}</translation>
  </message>
  <message>
   <source>{rows} × {columns} blocks, VAF {vaf:.1%}, rows alone {row_vaf:.1%}</source>
   <extracomment>two_mode/method</extracomment>
   <translation>Блоки {rows} × {columns}, VAF {vaf:.1%}, только строки {row_vaf:.1%}</translation>
  </message>
  <message>
   <source>The {rows} are divided into {row_clusters}, and the {columns} into {column_clusters}. The row clusters explain {vaf:.1%} of the differences between rows (VAF).</source>
   <extracomment>two_mode/method</extracomment>
   <translation>В анализе {rows} и {columns}. Строки разделены на {row_clusters}, столбцы — на {column_clusters}. Кластеры строк объясняют {vaf:.1%} различий между строками (VAF).</translation>
  </message>
  <message>
   <source>Rows and columns were clustered together into {rows} × {columns} blocks by fuzzy two-mode partitioning (Castillo and Trejos 2009) with fuzzifier s = {fuzzifier:g} (seed {seed}).</source>
   <extracomment>two_mode/method</extracomment>
   <translation>Строки и столбцы совместно сгруппированы в блоки ({rows} × {columns}) методом нечёткого двумодального разбиения (Castillo, Trejos 2009) с показателем нечёткости s = {fuzzifier:g} (начальное значение генератора случайных чисел {seed}).</translation>
  </message>
  <message>
   <source>The rows are left in one cluster, and the {columns} are divided into {clusters} by their means alone.</source>
   <extracomment>two_mode/method</extracomment>
   <translation>Строки остаются в одном кластере; столбцы разделены на {clusters} только по средним (в анализе {columns}).</translation>
  </message>
  <message>
   <source>The whole table is one block.</source>
   <extracomment>two_mode/method</extracomment>
   <translation>Вся таблица — один блок.</translation>
  </message>
  <message>
   <source>This picture would be too large. Lower its resolution, or choose SVG or PDF.</source>
   <extracomment>painting/render</extracomment>
   <translation>Изображение получится слишком большим. Уменьшите разрешение или выберите SVG либо PDF.</translation>
  </message>
  <message>
   <source>There is no option {name}. See help(analyse), or the manual.</source>
   <extracomment>study/arguments</extracomment>
   <translation>Параметра {name} нет. См. help(analyse) или руководство.</translation>
  </message>
  <message>
   <source>{value} cannot be {name}. Use a whole number from 1.</source>
   <extracomment>study/arguments</extracomment>
   <translation>{value} не подходит для {name}. Укажите целое число от 1.</translation>
  </message>
  <message>
   <source>{value} is no number of clusters. Use auto, 3, or 3x4 for rows and columns.</source>
   <extracomment>study/arguments</extracomment>
   <translation>{value} — не число кластеров. Укажите auto, 3 или 3x4 для строк и столбцов.</translation>
  </message>
  <message>
   <source>{name} was given two roles. Choose one.</source>
   <extracomment>study/arguments</extracomment>
   <translation>Столбцу {name} назначены две роли. Выберите одну.</translation>
  </message>
  <message>
   <source>{name} cannot be both a category and the weight.</source>
   <extracomment>study/arguments</extracomment>
   <translation>{name} не может быть одновременно категорией и весом.</translation>
  </message>
  <message>
   <source>The table has no column {name}. The nearest names are {names}.</source>
   <extracomment>study/arguments</extracomment>
   <translation>В таблице нет столбца {name}. Ближайшие названия: {names}.</translation>
  </message>
  <message>
   <source>The table has no column {name} with values. Choose among {names}.</source>
   <extracomment>study/arguments</extracomment>
   <translation>В таблице нет столбца {name} со значениями. Выберите из следующих: {names}.</translation>
  </message>
  <message>
   <source>The two results have no rows in common. Choose another.</source>
   <extracomment>checks/difference</extracomment>
   <translation>У этих двух результатов нет общих строк. Выберите другой.</translation>
  </message>
  <message>
   <source>The table has too few different rows to resample.</source>
   <extracomment>checks/stability</extracomment>
   <translation>В таблице слишком мало разных строк для повторных выборок.</translation>
  </message>
  <message>
   <source>All others</source>
   <extracomment>description/column_profile</extracomment>
   <translation>Все остальные</translation>
  </message>
  <message>
   <source>A typing tool needs two or more clusters of rows, and {rows} or more rows that differ. Choose another result.</source>
   <extracomment>placing/guide</extracomment>
   <translation>Для классификатора нужно не меньше двух кластеров строк и не меньше {rows} разных строк. Выберите другой результат.</translation>
  </message>
  <message>
   <source>Delete result</source>
   <extracomment>study/project</extracomment>
   <translation>Удалить результат</translation>
  </message>
  <message>
   <source>Change what rows are called</source>
   <extracomment>study/project</extracomment>
   <translation>Изменить, как называются строки</translation>
  </message>
  <message numerus="yes">
   <source>From the {n} remaining column alone, {kept} of the first table's rows keep their cluster; guessing the largest gives {guess}.</source>
   <extracomment>results/assignment</extracomment>
   <translation>
    <numerusform>По {n} оставшемуся столбцу свой кластер сохраняют {kept} строк первой таблицы; выбор крупнейшего кластера даёт {guess}.</numerusform>
    <numerusform>По {n} оставшимся столбцам свой кластер сохраняют {kept} строк первой таблицы; выбор крупнейшего кластера даёт {guess}.</numerusform>
    <numerusform>По {n} оставшимся столбцам свой кластер сохраняют {kept} строк первой таблицы; выбор крупнейшего кластера даёт {guess}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} new row was assigned.</source>
   <extracomment>results/assignment</extracomment>
   <translation>
    <numerusform>{n} новая строка распределена по кластерам.</numerusform>
    <numerusform>{n} новые строки распределены по кластерам.</numerusform>
    <numerusform>{n} новых строк распределено по кластерам.</numerusform>
   </translation>
  </message>
  <message>
   <source>The new table has no values under {names}. Give its columns the same names as the first table's.</source>
   <extracomment>results/assignment</extracomment>
   <translation>В новой таблице нет значений в столбцах {names}. Назовите её столбцы так же, как в первой таблице.</translation>
  </message>
  <message>
   <source>Of the analysed columns, the new table has only {names}. From that alone, rows get their cluster no more often than by chance. Add other columns, with the same names as the first table's.</source>
   <extracomment>results/assignment</extracomment>
   <translation>Из анализируемых столбцов в новой таблице есть только {names}. По этим данным строки попадают в свой кластер не чаще, чем случайно. Добавьте другие столбцы с теми же названиями, что в первой таблице.</translation>
  </message>
  <message numerus="yes">
   <source>{n} new row was assigned, without the columns {names}, which it lacks.</source>
   <extracomment>results/assignment</extracomment>
   <translation>
    <numerusform>{n} новая строка распределена без учёта недостающих столбцов: {names}.</numerusform>
    <numerusform>{n} новые строки распределены без учёта недостающих столбцов: {names}.</numerusform>
    <numerusform>{n} новых строк распределено без учёта недостающих столбцов: {names}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The answer {names} was not in the first table, and counts as missing.</source>
   <extracomment>results/assignment</extracomment>
   <translation>
    <numerusform>Ответы, которых не было в первой таблице, считаются пропусками: {names}.</numerusform>
    <numerusform>Ответы, которых не было в первой таблице, считаются пропусками: {names}.</numerusform>
    <numerusform>Ответы, которых не было в первой таблице, считаются пропусками: {names}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{names} has values too low for a logarithm, a root or a share. They count as its lowest.</source>
   <extracomment>results/assignment</extracomment>
   <translation>
    <numerusform>В {names} есть значения, слишком малые для логарифма, корня или доли. Они считаются наименьшими.</numerusform>
    <numerusform>В {names} есть значения, слишком малые для логарифма, корня или доли. Они считаются наименьшими.</numerusform>
    <numerusform>В {names} есть значения, слишком малые для логарифма, корня или доли. Они считаются наименьшими.</numerusform>
   </translation>
  </message>
  <message>
   <source>This result has no clusters of rows. Choose another.</source>
   <extracomment>results/assignment</extracomment>
   <translation>В этом результате нет кластеров строк. Выберите другой.</translation>
  </message>
  <message>
   <source>gap</source>
   <extracomment>results/branches</extracomment>
   <translation>разрыв</translation>
  </message>
  <message>
   <source>division</source>
   <extracomment>results/branches</extracomment>
   <translation>деление</translation>
  </message>
  <message>
   <source>A gap splits it into {first} and {second}, with polarization {polarization:.2f}.</source>
   <extracomment>results/branches</extracomment>
   <translation>Разрыв делит его на {first} и {second}; поляризация {polarization:.2f}.</translation>
  </message>
  <message>
   <source>It is divided, with no gap, into {first} and {second}, with polarization {polarization:.2f}.</source>
   <extracomment>results/branches</extracomment>
   <translation>Он делится без разрыва на {first} и {second}; поляризация {polarization:.2f}.</translation>
  </message>
  <message>
   <source>It splits into {first} and {second}, with polarization {polarization:.2f} (1 is a clean split).</source>
   <extracomment>results/branches</extracomment>
   <translation>Делится на две ветви ({first} и {second}) с поляризацией {polarization:.2f} (1 — чёткое деление).</translation>
  </message>
  <message>
   <source>The first branch differs from the second most in {columns}.</source>
   <extracomment>results/branches</extracomment>
   <translation>Главные отличия первой ветви от второй: {columns}.</translation>
  </message>
  <message>
   <source>Too many values are missing to say how its two branches differ.</source>
   <extracomment>results/branches</extracomment>
   <translation>Пропусков слишком много, чтобы сказать, чем различаются две его ветви.</translation>
  </message>
  <message>
   <source>Its two branches have the same means.</source>
   <extracomment>results/branches</extracomment>
   <translation>У обеих ветвей одинаковые средние.</translation>
  </message>
  <message>
   <source>Cluster {cluster}: {size}</source>
   <extracomment>wording/details</extracomment>
   <translation>Кластер {cluster}: {size}</translation>
  </message>
  <message>
   <source>Node at level {level}: {size}</source>
   <extracomment>results/branches</extracomment>
   <translation>Узел уровня {level}: {size}</translation>
  </message>
  <message>
   <source>A further split, with polarization {polarization:.2f}, was not real.</source>
   <extracomment>results/branches</extracomment>
   <translation>Следующее деление, с поляризацией {polarization:.2f}, не подтвердилось.</translation>
  </message>
  <message>
   <source>core</source>
   <extracomment>results/clusters</extracomment>
   <translation>ядро</translation>
  </message>
  <message>
   <source>borderline</source>
   <extracomment>results/clusters</extracomment>
   <translation>на границе</translation>
  </message>
  <message>
   <source>far from every cluster</source>
   <extracomment>results/clusters</extracomment>
   <translation>далеко от всех кластеров</translation>
  </message>
  <message>
   <source>too few values</source>
   <extracomment>results/clusters</extracomment>
   <translation>слишком мало значений</translation>
  </message>
  <message>
   <source>left out</source>
   <extracomment>results/clusters</extracomment>
   <translation>исключено</translation>
  </message>
  <message>
   <source>set aside</source>
   <extracomment>results/clusters</extracomment>
   <translation>отложена</translation>
  </message>
  <message numerus="yes">
   <source>The column {names} has no values, and takes no part.</source>
   <extracomment>results/prepare</extracomment>
   <translation>
    <numerusform>Столбцы без значений не участвуют в анализе: {names}.</numerusform>
    <numerusform>Столбцы без значений не участвуют в анализе: {names}.</numerusform>
    <numerusform>Столбцы без значений не участвуют в анализе: {names}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The category {names} has only rare levels, too many to tell rows apart.</source>
   <extracomment>results/prepare</extracomment>
   <translation>
    <numerusform>В {names} только редкие уровни: их слишком много, чтобы различать строки.</numerusform>
    <numerusform>В {names} только редкие уровни: их слишком много, чтобы различать строки.</numerusform>
    <numerusform>В {names} только редкие уровни: их слишком много, чтобы различать строки.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The column {names} is constant: it was kept, but cannot tell rows apart.</source>
   <extracomment>results/prepare</extracomment>
   <translation>
    <numerusform>Постоянные столбцы оставлены, но не помогают различать строки: {names}.</numerusform>
    <numerusform>Постоянные столбцы оставлены, но не помогают различать строки: {names}.</numerusform>
    <numerusform>Постоянные столбцы оставлены, но не помогают различать строки: {names}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The row {names} has no values, and is in no cluster.</source>
   <extracomment>results/prepare</extracomment>
   <translation>
    <numerusform>Строки без значений не вошли ни в один кластер: {names}.</numerusform>
    <numerusform>Строки без значений не вошли ни в один кластер: {names}.</numerusform>
    <numerusform>Строки без значений не вошли ни в один кластер: {names}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The row {names} has no weight: it shaped no cluster, and joined the nearest.</source>
   <extracomment>results/prepare</extracomment>
   <translation>
    <numerusform>Строки без веса не повлияли на кластеры и отнесены к ближайшему: {names}.</numerusform>
    <numerusform>Строки без веса не повлияли на кластеры и отнесены к ближайшему: {names}.</numerusform>
    <numerusform>Строки без веса не повлияли на кластеры и отнесены к ближайшему: {names}.</numerusform>
   </translation>
  </message>
  <message>
   <source>No column is set to be analysed. Give some columns the role Analyse.</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>Ни один столбец не выбран для анализа. Назначьте нескольким столбцам роль «Анализ».</translation>
  </message>
  <message>
   <source>Every row is left out. Bring some rows back.</source>
   <extracomment>results/prepare</extracomment>
   <translation>Все строки исключены. Верните часть строк.</translation>
  </message>
  <message>
   <source>The table holds a value beyond 1e305, too large to work with. Correct it, or leave it empty.</source>
   <extracomment>results/prepare</extracomment>
   <translation>В таблице есть значение за пределами 1e305, слишком большое для расчёта. Исправьте его или оставьте ячейку пустой.</translation>
  </message>
  <message>
   <source>After the preparation every value is the same (constant), so there is nothing to cluster. Choose another preparation, or a table whose rows differ.</source>
   <extracomment>results/prepare</extracomment>
   <translation>После подготовки все значения одинаковы (постоянны), группировать нечего. Выберите другую подготовку или таблицу с разными строками.</translation>
  </message>
  <message numerus="yes">
   <source>The row {names} is constant in its numbers and scales, and was kept.</source>
   <extracomment>results/prepare</extracomment>
   <translation>
    <numerusform>Строки с одним значением во всех числах и шкалах оставлены: {names}.</numerusform>
    <numerusform>Строки с одним значением во всех числах и шкалах оставлены: {names}.</numerusform>
    <numerusform>Строки с одним значением во всех числах и шкалах оставлены: {names}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The row {names} is constant, and became a row of zeros.</source>
   <extracomment>results/prepare</extracomment>
   <translation>
    <numerusform>Постоянные строки стали нулевыми: {names}.</numerusform>
    <numerusform>Постоянные строки стали нулевыми: {names}.</numerusform>
    <numerusform>Постоянные строки стали нулевыми: {names}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The row {names} is constant, and was kept.</source>
   <extracomment>results/prepare</extracomment>
   <translation>
    <numerusform>Постоянные строки оставлены: {names}.</numerusform>
    <numerusform>Постоянные строки оставлены: {names}.</numerusform>
    <numerusform>Постоянные строки оставлены: {names}.</numerusform>
   </translation>
  </message>
  <message>
   <source>Looking for distinct groups</source>
   <extracomment>results/run</extracomment>
   <translation>Поиск отчётливых групп</translation>
  </message>
  <message>
   <source>Checking that the clusters repeat</source>
   <extracomment>results/run</extracomment>
   <translation>Проверка повторяемости кластеров</translation>
  </message>
  <message>
   <source>Searching for the best partition</source>
   <extracomment>results/run</extracomment>
   <translation>Поиск лучшего разбиения</translation>
  </message>
  <message>
   <source>Choosing the fuzziness</source>
   <extracomment>results/run</extracomment>
   <translation>Выбор нечёткости</translation>
  </message>
  <message>
   <source>Fuzzy descent</source>
   <extracomment>results/run</extracomment>
   <translation>Нечёткий спуск</translation>
  </message>
  <message>
   <source>Growing the tree</source>
   <extracomment>results/run</extracomment>
   <translation>Построение дерева</translation>
  </message>
  <message numerus="yes">
   <source>The row {names} stands far apart from all the others. It was set aside while the clusters and their means were found, and then placed in the nearest. Check its values in {columns}.</source>
   <extracomment>results/setting_aside</extracomment>
   <translation>
    <numerusform>Далеко от всех остальных стоят строки: {names}. Они не учитывались при поиске кластеров и их средних, а затем отнесены к ближайшему. Проверьте их значения в {columns}.</numerusform>
    <numerusform>Далеко от всех остальных стоят строки: {names}. Они не учитывались при поиске кластеров и их средних, а затем отнесены к ближайшему. Проверьте их значения в {columns}.</numerusform>
    <numerusform>Далеко от всех остальных стоят строки: {names}. Они не учитывались при поиске кластеров и их средних, а затем отнесены к ближайшему. Проверьте их значения в {columns}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Bring it back</source>
   <extracomment>results/setting_aside</extracomment>
   <translation>
    <numerusform>Вернуть</numerusform>
    <numerusform>Вернуть</numerusform>
    <numerusform>Вернуть</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The row {names} stands far apart from all the others, and was kept as you asked.</source>
   <extracomment>results/setting_aside</extracomment>
   <translation>
    <numerusform>Строки, далёкие от всех остальных, оставлены по вашей просьбе: {names}.</numerusform>
    <numerusform>Строки, далёкие от всех остальных, оставлены по вашей просьбе: {names}.</numerusform>
    <numerusform>Строки, далёкие от всех остальных, оставлены по вашей просьбе: {names}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Set it aside</source>
   <extracomment>results/setting_aside</extracomment>
   <translation>
    <numerusform>Отложить</numerusform>
    <numerusform>Отложить</numerusform>
    <numerusform>Отложить</numerusform>
   </translation>
  </message>
  <message>
   <source>The table's rows have changed since that result. Choose another start.</source>
   <extracomment>results/starts</extracomment>
   <translation>После того результата строки таблицы изменились. Выберите другое начало.</translation>
  </message>
  <message>
   <source>A start needs from 2 to {most} groups of rows, and {start} has {count}. Choose another start.</source>
   <extracomment>results/starts</extracomment>
   <translation>Для начала нужно от 2 до {most} групп строк, а {start} даёт {count}. Выберите другое начало.</translation>
  </message>
  <message>
   <source>You asked for {asked} clusters, but {start} has {count}. Leave the number automatic, or choose another start.</source>
   <extracomment>results/starts</extracomment>
   <translation>Задано кластеров: {asked}, но {start} даёт {count}. Оставьте число автоматическим или выберите другое начало.</translation>
  </message>
  <message>
   <source>The table has no column {name}. Choose another start.</source>
   <extracomment>results/starts</extracomment>
   <translation>В таблице нет столбца {name}. Выберите другое начало.</translation>
  </message>
  <message>
   <source>A membership tells how close a row is to one cluster compared with the others. It is not a probability.</source>
   <extracomment>wording/cautions</extracomment>
   <translation>Принадлежность показывает, насколько строка близка к одному кластеру по сравнению с другими. Это не вероятность.</translation>
  </message>
  <message>
   <source>Use automatic fuzziness</source>
   <extracomment>wording/cautions</extracomment>
   <translation>Подобрать нечёткость</translation>
  </message>
  <message>
   <source>The run was stopped early, so this is the best found by then.</source>
   <extracomment>wording/cautions</extracomment>
   <translation>Расчёт остановлен досрочно; это лучшее, что было найдено к тому моменту.</translation>
  </message>
  <message>
   <source>At fuzziness {fuzzifier:g} the clusters collapsed: some merged, or everything belongs to all of them about equally. Do not use this result.</source>
   <extracomment>wording/cautions</extracomment>
   <translation>При нечёткости {fuzzifier:g} кластеры выродились: часть из них слилась или всё принадлежит им примерно поровну. Не используйте этот результат.</translation>
  </message>
  <message numerus="yes">
   <source>The outlier {names} has taken cluster {clusters} for itself. Check its values.</source>
   <extracomment>wording/cautions</extracomment>
   <translation>
    <numerusform>Выбросы заняли отдельные кластеры (№ {clusters}): {names}. Проверьте значения.</numerusform>
    <numerusform>Выбросы заняли отдельные кластеры (№ {clusters}): {names}. Проверьте значения.</numerusform>
    <numerusform>Выбросы заняли отдельные кластеры (№ {clusters}): {names}. Проверьте значения.</numerusform>
   </translation>
  </message>
  <message>
   <source>The row clusters differ only in level: a cluster is higher or lower on everything.</source>
   <extracomment>wording/cautions</extracomment>
   <translation>Кластеры строк различаются только уровнем: кластер выше или ниже по всем столбцам.</translation>
  </message>
  <message numerus="yes">
   <source>The row {names} is far from every cluster.</source>
   <extracomment>wording/cautions</extracomment>
   <translation>
    <numerusform>Строки, далёкие от всех кластеров: {names}.</numerusform>
    <numerusform>Строки, далёкие от всех кластеров: {names}.</numerusform>
    <numerusform>Строки, далёкие от всех кластеров: {names}.</numerusform>
   </translation>
  </message>
  <message>
   <source>Leave out and run again</source>
   <extracomment>wording/cautions</extracomment>
   <translation>Исключить и запустить снова</translation>
  </message>
  <message>
   <source>At fuzziness {fuzzifier:g} the clusters {clusters} coincide: they have nearly the same memberships, so read them as one.</source>
   <extracomment>wording/cautions</extracomment>
   <translation>При нечёткости {fuzzifier:g} кластеры {clusters} совпадают: принадлежности у них почти одинаковы, поэтому считайте их одним.</translation>
  </message>
  <message>
   <source>Remove the levels</source>
   <extracomment>wording/cautions</extracomment>
   <translation>Убрать уровни</translation>
  </message>
  <message>
   <source>Run to the end</source>
   <extracomment>wording/cautions</extracomment>
   <translation>Выполнить до конца</translation>
  </message>
  <message>
   <source>Close to the average in every column.</source>
   <extracomment>wording/contrasts</extracomment>
   <translation>Близко к среднему во всех столбцах.</translation>
  </message>
  <message>
   <source>It lies near the average.</source>
   <extracomment>wording/contrasts</extracomment>
   <translation>Он близок к среднему.</translation>
  </message>
  <message>
   <source>It differs from the average only where many of its values are missing.</source>
   <extracomment>wording/contrasts</extracomment>
   <translation>Он отличается от среднего только там, где у него много пропусков.</translation>
  </message>
  <message>
   <source>It differs from the average only after the preparation.</source>
   <extracomment>wording/contrasts</extracomment>
   <translation>Он отличается от среднего только после подготовки.</translation>
  </message>
  <message>
   <source>High on {high}; low on {low}.</source>
   <extracomment>wording/contrasts</extracomment>
   <translation>Высокие значения: {high}; низкие: {low}.</translation>
  </message>
  <message>
   <source>High on {high}.</source>
   <extracomment>wording/contrasts</extracomment>
   <translation>Высокие значения: {high}.</translation>
  </message>
  <message>
   <source>Low on {low}.</source>
   <extracomment>wording/contrasts</extracomment>
   <translation>Низкие значения: {low}.</translation>
  </message>
  <message>
   <source>Synoptic table</source>
   <extracomment>wording/describing</extracomment>
   <translation>Синоптическая таблица</translation>
  </message>
  <message>
   <source>V (Cramér's) and η (eta) tell how strongly a column goes with the clusters, from 0 to 1.</source>
   <extracomment>wording/describing</extracomment>
   <translation>V (Крамера) и η (эта) показывают силу связи столбца с кластерами, от 0 до 1.</translation>
  </message>
  <message>
   <source>▲ higher and ▼ lower than in the other clusters, beyond chance ({level:.0%} level). Marks and p allow for the number of tests.</source>
   <extracomment>wording/describing</extracomment>
   <translation>▲ значимо выше и ▼ значимо ниже, чем в остальных кластерах (уровень {level:.0%}). Отметки и p учитывают число проверок.</translation>
  </message>
  <message>
   <source>Analysed columns made the clusters, so they are not tested.</source>
   <extracomment>wording/describing</extracomment>
   <translation>По анализируемым столбцам построены кластеры, поэтому значимость для них не проверяется.</translation>
  </message>
  <message>
   <source>Analysed columns</source>
   <extracomment>wording/describing</extracomment>
   <translation>Анализируемые столбцы</translation>
  </message>
  <message>
   <source>χ² test</source>
   <extracomment>wording/describing</extracomment>
   <translation>Критерий χ²</translation>
  </message>
  <message>
   <source>Permutation test</source>
   <extracomment>wording/describing</extracomment>
   <translation>Перестановочный критерий</translation>
  </message>
  <message>
   <source>Welch's test</source>
   <extracomment>wording/describing</extracomment>
   <translation>Критерий Уэлча</translation>
  </message>
  <message>
   <source>Kruskal–Wallis test</source>
   <extracomment>wording/describing</extracomment>
   <translation>Краскел — Уоллис</translation>
  </message>
  <message>
   <source>{measure} = {effect:.2f}</source>
   <extracomment>wording/describing</extracomment>
   <translation>{measure} = {effect:.2f}</translation>
  </message>
  <message>
   <source>p = {p:.3f}</source>
   <extracomment>wording/describing</extracomment>
   <translation>p = {p:.3f}</translation>
  </message>
  <message>
   <source>All figures but n are weighted, and tests allow for that.</source>
   <extracomment>wording/describing</extracomment>
   <translation>Все числа, кроме n, взвешены, и критерии это учитывают.</translation>
  </message>
  <message>
   <source>Rows that were set aside count only in the clusters' sizes.</source>
   <extracomment>wording/describing</extracomment>
   <translation>Отложенные строки учтены только в размерах кластеров.</translation>
  </message>
  <message>
   <source>Indicators of cluster {cluster}</source>
   <extracomment>wording/describing</extracomment>
   <translation>Индикаторы кластера {cluster}</translation>
  </message>
  <message>
   <source>{first} ({mean})</source>
   <extracomment>wording/describing</extracomment>
   <translation>{first} ({mean})</translation>
  </message>
  <message>
   <source>Cells give the frequency, with the mean abundance in brackets.</source>
   <extracomment>wording/describing</extracomment>
   <translation>В ячейках — встречаемость, в скобках — среднее обилие.</translation>
  </message>
  <message>
   <source>p &lt; {p:.3f}</source>
   <extracomment>wording/describing</extracomment>
   <translation>p &lt; {p:.3f}</translation>
  </message>
  <message>
   <source>{test}: {p}; allowing for the number of columns, {adjusted}.</source>
   <extracomment>wording/describing</extracomment>
   <translation>{test}: {p}; с поправкой на число столбцов {adjusted}.</translation>
  </message>
  <message>
   <source>Of the describing columns, the clusters go with {names}.</source>
   <extracomment>wording/describing</extracomment>
   <translation>Из описывающих столбцов с кластерами связаны: {names}.</translation>
  </message>
  <message numerus="yes">
   <source>{n} further column took no part in the clustering, and describes the clusters.</source>
   <extracomment>wording/describing</extracomment>
   <translation>
    <numerusform>Ещё {n} столбец не участвовал в кластеризации и описывает кластеры.</numerusform>
    <numerusform>Ещё {n} столбца не участвовали в кластеризации и описывают кластеры.</numerusform>
    <numerusform>Ещё {n} столбцов не участвовали в кластеризации и описывают кластеры.</numerusform>
   </translation>
  </message>
  <message>
   <source>Relations with the clusters were measured by Cramér's V (Bergsma, 2013) or by eta (Kelley, 1935), both corrected for bias.</source>
   <extracomment>wording/describing</extracomment>
   <translation>Связь с кластерами измерена коэффициентом V Крамера (Bergsma, 2013) или эта (Kelley, 1935), оба с поправкой на смещение.</translation>
  </message>
  <message>
   <source>Levels were tested by Pearson's χ² (by permutation for small counts), means by Welch's test, and scales, skewed amounts and small clusters by the Kruskal–Wallis test. P-values were adjusted by Holm's method.</source>
   <extracomment>wording/describing</extracomment>
   <translation>Категории проверялись критерием χ² Пирсона (при малых частотах — перестановками), средние — критерием Уэлча, а шкалы, асимметричные величины и малые кластеры — критерием Краскела — Уоллиса. Значения p скорректированы методом Холма.</translation>
  </message>
  <message>
   <source>Companions, which indicate no cluster</source>
   <extracomment>wording/describing</extracomment>
   <translation>Сопутствующие: не указывают ни на один кластер</translation>
  </message>
  <message>
   <source>Frequency is the share of a cluster's rows in which a column is present.</source>
   <extracomment>wording/describing</extracomment>
   <translation>Встречаемость — доля строк кластера, в которых столбец присутствует.</translation>
  </message>
  <message>
   <source>IndVal is the indicator value of Dufrêne and Legendre (1997), from 0 to 1. An indicator (species) has at least {strong:g}, with p ≤ {level:g} in {n} permutations. As these columns made the clusters, p is optimistic.</source>
   <extracomment>wording/describing</extracomment>
   <translation>IndVal — индикаторное значение по Дюфрену и Лежандру (1997), от 0 до 1. У индикатора (вида) оно не ниже {strong:g} при p ≤ {level:g} (перестановок: {n}). Кластеры построены по этим же столбцам, поэтому p занижено.</translation>
  </message>
  <message>
   <source>No describing column clearly goes with the clusters.</source>
   <extracomment>wording/describing</extracomment>
   <translation>Ни один описывающий столбец не связан с кластерами явно.</translation>
  </message>
  <message>
   <source>The tests allowed for the weights' design effect (Kish, 1965).</source>
   <extracomment>wording/describing</extracomment>
   <translation>Критерии учитывали дизайн-эффект весов (Kish, 1965).</translation>
  </message>
  <message>
   <source>Mean abundance counts absences as 0.</source>
   <extracomment>wording/describing</extracomment>
   <translation>В среднем обилии отсутствие считается за 0.</translation>
  </message>
  <message>
   <source>A sample of {n} rows was permuted.</source>
   <extracomment>wording/describing</extracomment>
   <translation>Перестановки выполнены на выборке (строк: {n}).</translation>
  </message>
  <message>
   <source>{share:.1%} by weight, {rows}</source>
   <extracomment>wording/details</extracomment>
   <translation>{share:.1%} с учётом весов, {rows}</translation>
  </message>
  <message>
   <source>{share:.0%}, n = {base}</source>
   <extracomment>wording/details</extracomment>
   <translation>{share:.0%}, n = {base}</translation>
  </message>
  <message>
   <source>cluster {cluster} ({most:.2f}), {status}</source>
   <extracomment>wording/details</extracomment>
   <translation>кластер {cluster} ({most:.2f}), {status}</translation>
  </message>
  <message numerus="yes">
   <source>{n} member is borderline.</source>
   <extracomment>wording/details</extracomment>
   <translation>
    <numerusform>На границе {n} элемент.</numerusform>
    <numerusform>На границе {n} элемента.</numerusform>
    <numerusform>На границе {n} элементов.</numerusform>
   </translation>
  </message>
  <message>
   <source>{name} has a membership of {own:.2f} here and {other:.2f} in cluster {cluster}.</source>
   <extracomment>wording/details</extracomment>
   <translation>{name}: принадлежность {own:.2f} здесь и {other:.2f} в кластере {cluster}.</translation>
  </message>
  <message>
   <source>By weight, that is {share:.1%} of the table.</source>
   <extracomment>wording/details</extracomment>
   <translation>С учётом весов это {share:.1%} таблицы.</translation>
  </message>
  <message>
   <source>between {first} ({most:.2f}) and {second} ({next:.2f})</source>
   <extracomment>wording/details</extracomment>
   <translation>между кластерами {first} ({most:.2f}) и {second} ({next:.2f})</translation>
  </message>
  <message>
   <source>Value: {value}</source>
   <extracomment>wording/details</extracomment>
   <translation>Значение: {value}</translation>
  </message>
  <message>
   <source>Answer: {value}</source>
   <extracomment>wording/details</extracomment>
   <translation>Ответ: {value}</translation>
  </message>
  <message>
   <source>Row: {place}</source>
   <extracomment>wording/details</extracomment>
   <translation>Строка: {place}</translation>
  </message>
  <message>
   <source>Block {block}: {rows} × {columns}</source>
   <extracomment>wording/details</extracomment>
   <translation>Блок {block}: {rows} × {columns}</translation>
  </message>
  <message>
   <source>Columns at α = {alpha}: {names}.</source>
   <extracomment>wording/details</extracomment>
   <translation>Столбцы при α = {alpha}: {names}.</translation>
  </message>
  <message>
   <source>Rows at α = {alpha}: {names}.</source>
   <extracomment>wording/details</extracomment>
   <translation>Строки при α = {alpha}: {names}.</translation>
  </message>
  <message>
   <source>none</source>
   <extracomment>wording/details</extracomment>
   <translation>нет</translation>
  </message>
  <message>
   <source>Cluster {cluster} “{name}”: {size}</source>
   <extracomment>wording/details</extracomment>
   <translation>Кластер {cluster} «{name}»: {size}</translation>
  </message>
  <message>
   <source>Most typical: {names}.</source>
   <extracomment>wording/details</extracomment>
   <translation>Самые типичные: {names}.</translation>
  </message>
  <message numerus="yes">
   <source>{n} member is in the core, at α = {alpha}.</source>
   <extracomment>wording/details</extracomment>
   <translation>
    <numerusform>В ядре {n} элемент при α = {alpha}.</numerusform>
    <numerusform>В ядре {n} элемента при α = {alpha}.</numerusform>
    <numerusform>В ядре {n} элементов при α = {alpha}.</numerusform>
   </translation>
  </message>
  <message>
   <source>Column: {place}</source>
   <extracomment>wording/details</extracomment>
   <translation>Столбец: {place}</translation>
  </message>
  <message>
   <source>Membership in block {block}: {membership:.2f}</source>
   <extracomment>wording/details</extracomment>
   <translation>Принадлежность блоку {block}: {membership:.2f}</translation>
  </message>
  <message>
   <source>All of its cells are missing.</source>
   <extracomment>wording/details</extracomment>
   <translation>Во всех ячейках пропуски.</translation>
  </message>
  <message>
   <source>After the preparation its mean is {mean}.</source>
   <extracomment>wording/details</extracomment>
   <translation>После подготовки среднее равно {mean}.</translation>
  </message>
  <message>
   <source>Also borderline: {names}.</source>
   <extracomment>wording/details</extracomment>
   <translation>Также на границе: {names}.</translation>
  </message>
  <message>
   <source>Of its cells, {mean} are yes, against {overall} for all rows.</source>
   <extracomment>wording/details</extracomment>
   <translation>Доля «да» в его ячейках — {mean} против {overall} по всем строкам.</translation>
  </message>
  <message>
   <source>Its mean is {mean} and its standard deviation {spread}. All rows average {overall} in these columns.</source>
   <extracomment>wording/details</extracomment>
   <translation>Среднее равно {mean}, стандартное отклонение — {spread}. Среднее всех строк в этих столбцах — {overall}.</translation>
  </message>
  <message>
   <source>Among clusters {clusters}, cluster {cluster} is highest on {name}.</source>
   <extracomment>wording/finding</extracomment>
   <translation>Среди кластеров {clusters} {name} выше всего в кластере {cluster}.</translation>
  </message>
  <message>
   <source>Cluster {cluster} ({share}) is high on nearly every column.</source>
   <extracomment>wording/finding</extracomment>
   <translation>У кластера {cluster} ({share}) высокие значения почти по всем столбцам.</translation>
  </message>
  <message>
   <source>Cluster {cluster} ({share}) is low on nearly every column.</source>
   <extracomment>wording/finding</extracomment>
   <translation>У кластера {cluster} ({share}) низкие значения почти по всем столбцам.</translation>
  </message>
  <message>
   <source>Cluster {cluster} ({share}) is high on {high}, and low on {low}.</source>
   <extracomment>wording/finding</extracomment>
   <translation>В кластере {cluster} ({share}) выше {high}, а ниже {low}.</translation>
  </message>
  <message>
   <source>Cluster {cluster} ({share}) is high on {high}.</source>
   <extracomment>wording/finding</extracomment>
   <translation>В кластере {cluster} ({share}) выше {high}.</translation>
  </message>
  <message>
   <source>Cluster {cluster} ({share}) is low on {low}.</source>
   <extracomment>wording/finding</extracomment>
   <translation>В кластере {cluster} ({share}) ниже {low}.</translation>
  </message>
  <message>
   <source>Cluster {cluster} ({share}) is relatively high on {high}, and low on {low}.</source>
   <extracomment>wording/finding</extracomment>
   <translation>У кластера {cluster} ({share}) относительно высокие значения по {high} и низкие по {low}.</translation>
  </message>
  <message>
   <source>Cluster {cluster} ({share}) is relatively high on {high}.</source>
   <extracomment>wording/finding</extracomment>
   <translation>У кластера {cluster} ({share}) относительно высокие значения по {high}.</translation>
  </message>
  <message>
   <source>Cluster {cluster} ({share}) is relatively low on {low}.</source>
   <extracomment>wording/finding</extracomment>
   <translation>У кластера {cluster} ({share}) относительно низкие значения по {low}.</translation>
  </message>
  <message>
   <source>No column sets cluster {cluster} ({share}) far from the average.</source>
   <extracomment>wording/finding</extracomment>
   <translation>Ни по одному столбцу кластер {cluster} ({share}) не отходит далеко от среднего.</translation>
  </message>
  <message>
   <source>The clusters hardly differ in their means; the Map shows how they lie.</source>
   <extracomment>wording/finding</extracomment>
   <translation>По средним кластеры почти не различаются; их расположение видно на карте.</translation>
  </message>
  <message>
   <source>There are {n} clusters; these stand out most.</source>
   <extracomment>wording/finding</extracomment>
   <translation>Всего кластеров: {n}; сильнее всего выделяются эти.</translation>
  </message>
  <message>
   <source>Relatively high {topic}</source>
   <extracomment>wording/names</extracomment>
   <translation>Относительно выше {topic}</translation>
  </message>
  <message>
   <source>Relatively low {topic}</source>
   <extracomment>wording/names</extracomment>
   <translation>Относительно ниже {topic}</translation>
  </message>
  <message>
   <source>{topic}: more often {answer}</source>
   <extracomment>wording/names</extracomment>
   <translation>{topic}: чаще {answer}</translation>
  </message>
  <message>
   <source>{topic}: less often {answer}</source>
   <extracomment>wording/names</extracomment>
   <translation>{topic}: реже {answer}</translation>
  </message>
  <message>
   <source>High {topic}</source>
   <extracomment>wording/names</extracomment>
   <translation>Выше {topic}</translation>
  </message>
  <message>
   <source>Low {topic}</source>
   <extracomment>wording/names</extracomment>
   <translation>Ниже {topic}</translation>
  </message>
  <message>
   <source>{topic}: {answer}</source>
   <extracomment>wording/names</extracomment>
   <translation>{topic}: {answer}</translation>
  </message>
  <message>
   <source>{topic}: towards “{answer}”</source>
   <extracomment>wording/names</extracomment>
   <translation>{topic}: ближе к «{answer}»</translation>
  </message>
  <message>
   <source>{answer}: {topic}</source>
   <extracomment>wording/names</extracomment>
   <translation>{answer}: {topic}</translation>
  </message>
  <message>
   <source>Towards “{answer}”: {topic}</source>
   <extracomment>wording/names</extracomment>
   <translation>Ближе к «{answer}»: {topic}</translation>
  </message>
  <message>
   <source>high {topic}</source>
   <extracomment>wording/names</extracomment>
   <translation>выше {topic}</translation>
  </message>
  <message>
   <source>low {topic}</source>
   <extracomment>wording/names</extracomment>
   <translation>ниже {topic}</translation>
  </message>
  <message>
   <source>relatively high {topic}</source>
   <extracomment>wording/names</extracomment>
   <translation>относительно выше {topic}</translation>
  </message>
  <message>
   <source>relatively low {topic}</source>
   <extracomment>wording/names</extracomment>
   <translation>относительно ниже {topic}</translation>
  </message>
  <message>
   <source>{name} ({number})</source>
   <extracomment>wording/names</extracomment>
   <translation>{name} ({number})</translation>
  </message>
  <message>
   <source>{first}, {second}</source>
   <extracomment>wording/names</extracomment>
   <translation>{first}, {second}</translation>
  </message>
  <message>
   <source>Towards “{answer}” throughout</source>
   <extracomment>wording/names</extracomment>
   <translation>Везде ближе к «{answer}»</translation>
  </message>
  <message>
   <source>High throughout</source>
   <extracomment>wording/names</extracomment>
   <translation>Везде выше</translation>
  </message>
  <message>
   <source>Low throughout</source>
   <extracomment>wording/names</extracomment>
   <translation>Везде ниже</translation>
  </message>
  <message>
   <source>Widely spread</source>
   <extracomment>wording/names</extracomment>
   <translation>Широкий разброс</translation>
  </message>
  <message>
   <source>Near the average</source>
   <extracomment>wording/names</extracomment>
   <translation>Около среднего</translation>
  </message>
  <message>
   <source>Yes more often</source>
   <extracomment>wording/names</extracomment>
   <translation>Чаще «да»</translation>
  </message>
  <message>
   <source>Yes less often</source>
   <extracomment>wording/names</extracomment>
   <translation>Реже «да»</translation>
  </message>
  <message>
   <source>{name} ({topic} ≈ {mean})</source>
   <extracomment>wording/names</extracomment>
   <translation>{name} ({topic} ≈ {mean})</translation>
  </message>
  <message>
   <source>Respondents</source>
   <extracomment>wording/nouns</extracomment>
   <translation>Анкеты (респонденты)</translation>
  </message>
  <message>
   <source>Sites</source>
   <extracomment>wording/nouns</extracomment>
   <translation>Площадки</translation>
  </message>
  <message>
   <source>Samples</source>
   <extracomment>wording/nouns</extracomment>
   <translation>Пробы</translation>
  </message>
  <message>
   <source>Median</source>
   <extracomment>wording/profile_lines</extracomment>
   <translation>Медиана</translation>
  </message>
  <message>
   <source>Base (n)</source>
   <extracomment>wording/profile_lines</extracomment>
   <translation>База (n)</translation>
  </message>
  <message>
   <source>Mean ({ends})</source>
   <extracomment>wording/values</extracomment>
   <translation>Среднее ({ends})</translation>
  </message>
  <message>
   <source>Lower quartile</source>
   <extracomment>wording/profile_lines</extracomment>
   <translation>Нижний квартиль</translation>
  </message>
  <message>
   <source>Upper quartile</source>
   <extracomment>wording/profile_lines</extracomment>
   <translation>Верхний квартиль</translation>
  </message>
  <message>
   <source>s = {fuzzifier:g}</source>
   <extracomment>wording/record</extracomment>
   <translation>s = {fuzzifier:g}</translation>
  </message>
  <message numerus="yes">
   <source>The tree of the rows gave {n} cluster.</source>
   <extracomment>wording/record</extracomment>
   <translation>
    <numerusform>Дерево строк дало {n} кластер.</numerusform>
    <numerusform>Дерево строк дало {n} кластера.</numerusform>
    <numerusform>Дерево строк дало {n} кластеров.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The tree of the columns gave {n} cluster.</source>
   <extracomment>wording/record</extracomment>
   <translation>
    <numerusform>Дерево столбцов дало {n} кластер.</numerusform>
    <numerusform>Дерево столбцов дало {n} кластера.</numerusform>
    <numerusform>Дерево столбцов дало {n} кластеров.</numerusform>
   </translation>
  </message>
  <message>
   <source>A table of {rows} and {columns} was analysed with FuzzyDesk {version}.</source>
   <extracomment>wording/record</extracomment>
   <translation>Таблица ({rows}, {columns}) проанализирована в FuzzyDesk {version}.</translation>
  </message>
  <message>
   <source>Each row was assigned to the cluster of its highest membership, and counts as a core member if that is at least {alpha}. The clusters account for {vaf:.1%} of the variance.</source>
   <extracomment>wording/record</extracomment>
   <translation>Каждая строка отнесена к кластеру с наибольшей принадлежностью и входит в его ядро, если принадлежность не ниже {alpha}. Кластеры объясняют {vaf:.1%} дисперсии.</translation>
  </message>
  <message>
   <source>Rows were weighted by {name}, in the clustering and in means, shares and agreement. Numbers of rows (n) are unweighted.</source>
   <extracomment>wording/record</extracomment>
   <translation>Строки взвешены по столбцу {name} при кластеризации и в средних, долях и согласии. Числа строк (n) даны без весов.</translation>
  </message>
  <message>
   <source>weighted by {name}</source>
   <extracomment>wording/record</extracomment>
   <translation>веса: {name}</translation>
  </message>
  <message numerus="yes">
   <source>{n} row was left out beforehand: {names}.</source>
   <extracomment>wording/record</extracomment>
   <translation>
    <numerusform>До анализа исключена {n} строка: {names}.</numerusform>
    <numerusform>До анализа исключены {n} строки: {names}.</numerusform>
    <numerusform>До анализа исключено {n} строк: {names}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} outlying row had no part in the clusters or their means, and was assigned afterwards: {names}.</source>
   <extracomment>wording/record</extracomment>
   <translation>
    <numerusform>{n} строка-выброс не учитывалась в кластерах и их средних и была отнесена к кластеру позже: {names}.</numerusform>
    <numerusform>{n} строки-выброса не учитывались в кластерах и их средних и были отнесены к кластерам позже: {names}.</numerusform>
    <numerusform>{n} строк-выбросов не учитывались в кластерах и их средних и были отнесены к кластерам позже: {names}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The column {names} was not analysed.</source>
   <extracomment>wording/record</extracomment>
   <translation>
    <numerusform>Столбцы, не вошедшие в анализ: {names}.</numerusform>
    <numerusform>Столбцы, не вошедшие в анализ: {names}.</numerusform>
    <numerusform>Столбцы, не вошедшие в анализ: {names}.</numerusform>
   </translation>
  </message>
  <message>
   <source>There was no search: the iterations began from the groups of {start}.</source>
   <extracomment>wording/record</extracomment>
   <translation>Поиск не выполнялся: итерации начались с заданных групп ({start}).</translation>
  </message>
  <message>
   <source>Source file</source>
   <extracomment>wording/record</extracomment>
   <translation>Исходный файл</translation>
  </message>
  <message>
   <source>Rows analysed</source>
   <extracomment>wording/record</extracomment>
   <translation>Строк в анализе</translation>
  </message>
  <message>
   <source>Rows left out</source>
   <extracomment>wording/record</extracomment>
   <translation>Исключено строк</translation>
  </message>
  <message>
   <source>Columns analysed</source>
   <extracomment>wording/record</extracomment>
   <translation>Столбцов в анализе</translation>
  </message>
  <message>
   <source>Row weights</source>
   <extracomment>wording/record</extracomment>
   <translation>Веса строк</translation>
  </message>
  <message>
   <source>Method</source>
   <extracomment>wording/record</extracomment>
   <translation>Метод</translation>
  </message>
  <message>
   <source>FuzzyDesk version</source>
   <extracomment>wording/record</extracomment>
   <translation>Версия FuzzyDesk</translation>
  </message>
  <message>
   <source>That includes differences between the columns' means; the row clusters alone account for {row_vaf:.1%} of the variance about those means.</source>
   <extracomment>wording/record</extracomment>
   <translation>Сюда входят и различия между средними столбцов; сами кластеры строк объясняют {row_vaf:.1%} дисперсии относительно этих средних.</translation>
  </message>
  <message>
   <source>Indicator values (Dufrêne and Legendre, 1997) were computed from the original values, and tested by permuting the rows among the clusters.</source>
   <extracomment>wording/record</extracomment>
   <translation>Индикаторные значения (Dufrêne, Legendre, 1997) вычислены по исходным значениям и проверены перестановкой строк между кластерами.</translation>
  </message>
  <message>
   <source>Worded answers were scored as {steps}.</source>
   <extracomment>wording/record</extracomment>
   <translation>Словесным ответам присвоены баллы: {steps}.</translation>
  </message>
  <message>
   <source>Worded answers were scored by their place on their scale.</source>
   <extracomment>wording/record</extracomment>
   <translation>Словесным ответам присвоены баллы по их месту на шкале.</translation>
  </message>
  <message>
   <source>from {start}</source>
   <extracomment>wording/record</extracomment>
   <translation>начало: {start}</translation>
  </message>
  <message>
   <source>edited by hand</source>
   <extracomment>wording/record</extracomment>
   <translation>изменено вручную</translation>
  </message>
  <message>
   <source>seed {seed}</source>
   <extracomment>wording/record</extracomment>
   <translation>случайный старт {seed}</translation>
  </message>
  <message>
   <source>Counted as missing: {codes}.</source>
   <extracomment>wording/record</extracomment>
   <translation>Пропусками считались: {codes}.</translation>
  </message>
  <message>
   <source>The tree was then cut or edited by hand.</source>
   <extracomment>wording/record</extracomment>
   <translation>Затем дерево было срезано или изменено вручную.</translation>
  </message>
  <message>
   <source>By hand</source>
   <extracomment>wording/record</extracomment>
   <translation>Вручную</translation>
  </message>
  <message>
   <source>No short rule sets this cluster apart.</source>
   <extracomment>wording/rules</extracomment>
   <translation>Этот кластер не выделить коротким правилом.</translation>
  </message>
  <message>
   <source>Too few rows differ to make rules from.</source>
   <extracomment>wording/rules</extracomment>
   <translation>Слишком мало разных строк, чтобы построить правила.</translation>
  </message>
  <message>
   <source>A row goes to the cluster of the rule whose conditions it meets. Covers: the share of the cluster's members that meet the rule. Right: the share of the rows meeting it that are members. Both are of the rows that the rules were made from.</source>
   <extracomment>wording/rules</extracomment>
   <translation>Строка относится к кластеру того правила, условиям которого отвечает. Охват: доля элементов кластера, отвечающих правилу. Верно: доля элементов кластера среди строк, отвечающих правилу. Обе доли рассчитаны по строкам, на которых строились правила.</translation>
  </message>
  <message>
   <source>These rules give the right cluster for {accuracy} of rows that they were not made from. Always guessing the largest cluster gives {guess}.</source>
   <extracomment>wording/rules</extracomment>
   <translation>Эти правила верно называют кластер для {accuracy} строк, не участвовавших в их построении. Выбор крупнейшего кластера даёт {guess}.</translation>
  </message>
  <message>
   <source>So they are only a rough sketch of the clusters.</source>
   <extracomment>wording/rules</extracomment>
   <translation>Поэтому они описывают кластеры лишь приблизительно.</translation>
  </message>
  <message numerus="yes">
   <source>With {n} column, the typing tool agrees with the full clustering for {accuracy} of rows that it was not made from. Always guessing the largest cluster gives {guess}.</source>
   <extracomment>wording/rules</extracomment>
   <translation>
    <numerusform>По {n} столбцу классификатор совпадает с полной кластеризацией для {accuracy} строк, не участвовавших в его построении. Выбор крупнейшего кластера даёт {guess}.</numerusform>
    <numerusform>По {n} столбцам классификатор совпадает с полной кластеризацией для {accuracy} строк, не участвовавших в его построении. Выбор крупнейшего кластера даёт {guess}.</numerusform>
    <numerusform>По {n} столбцам классификатор совпадает с полной кластеризацией для {accuracy} строк, не участвовавших в его построении. Выбор крупнейшего кластера даёт {guess}.</numerusform>
   </translation>
  </message>
  <message>
   <source>That is too seldom to rely on.</source>
   <extracomment>wording/rules</extracomment>
   <translation>Этого слишком мало, чтобы на него полагаться.</translation>
  </message>
  <message numerus="yes">
   <source>Tested by {folds}-fold cross-validation on {n} row, with the columns chosen anew in each fold.</source>
   <extracomment>wording/rules</extracomment>
   <translation>
    <numerusform>Перекрёстная проверка по {folds} блокам на {n} строке; столбцы в каждом блоке выбирались заново.</numerusform>
    <numerusform>Перекрёстная проверка по {folds} блокам на {n} строках; столбцы в каждом блоке выбирались заново.</numerusform>
    <numerusform>Перекрёстная проверка по {folds} блокам на {n} строках; столбцы в каждом блоке выбирались заново.</numerusform>
   </translation>
  </message>
  <message>
   <source>{name} is {test}</source>
   <extracomment>wording/rules</extracomment>
   <translation>{name} — {test}</translation>
  </message>
  <message>
   <source>over {low} and at most {high}</source>
   <extracomment>wording/rules</extracomment>
   <translation>больше {low} и не больше {high}</translation>
  </message>
  <message>
   <source>{value:,.15g}</source>
   <extracomment>wording/values</extracomment>
   <translation>{value:,.15g}</translation>
  </message>
  <message>
   <source>{first}, and {second}</source>
   <extracomment>wording/rules</extracomment>
   <translation>{first}, и {second}</translation>
  </message>
  <message>
   <source>{name} is {test} (or missing)</source>
   <extracomment>wording/rules</extracomment>
   <translation>{name} — {test} (или пропуск)</translation>
  </message>
  <message>
   <source>anything but {answers}</source>
   <extracomment>wording/rules</extracomment>
   <translation>что угодно, кроме {answers}</translation>
  </message>
  <message>
   <source>from {low} to {high}</source>
   <extracomment>wording/rules</extracomment>
   <translation>от {low} до {high}</translation>
  </message>
  <message>
   <source>at most {high}</source>
   <extracomment>wording/rules</extracomment>
   <translation>не больше {high}</translation>
  </message>
  <message>
   <source>over {low}</source>
   <extracomment>wording/rules</extracomment>
   <translation>больше {low}</translation>
  </message>
  <message>
   <source>Names are shown without {stems}.</source>
   <extracomment>wording/rules</extracomment>
   <translation>Названия показаны без {stems}.</translation>
  </message>
  <message>
   <source>The percentages are weighted.</source>
   <extracomment>wording/rules</extracomment>
   <translation>Проценты взвешены.</translation>
  </message>
  <message>
   <source>{most} or {last}</source>
   <extracomment>wording/rules</extracomment>
   <translation>{most} или {last}</translation>
  </message>
  <message>
   <source>{most}, {last}</source>
   <extracomment>wording/rules</extracomment>
   <translation>{most}, {last}</translation>
  </message>
  <message>
   <source>at least {low}</source>
   <extracomment>wording/rules</extracomment>
   <translation>не меньше {low}</translation>
  </message>
  <message>
   <source>Information criterion</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Информационный критерий</translation>
  </message>
  <message>
   <source>Partition coefficient</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Коэффициент разбиения</translation>
  </message>
  <message>
   <source>Partition entropy</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Энтропия разбиения</translation>
  </message>
  <message>
   <source>Xie–Beni index</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Индекс Се — Бени</translation>
  </message>
  <message>
   <source>Fuzzy silhouette</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Нечёткий силуэт</translation>
  </message>
  <message>
   <source>Separation</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Разделённость</translation>
  </message>
  <message>
   <source>{rows} × {columns}</source>
   <extracomment>wording/sizes</extracomment>
   <translation>{rows} × {columns}</translation>
  </message>
  <message>
   <source>The rows differ no more than shuffled ones would, so no clusters are recommended.</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Строки различаются не больше, чем перемешанные, поэтому выделять кластеры не рекомендуется.</translation>
  </message>
  <message>
   <source>{size} was chosen because the rows differ no more than shuffled ones would.</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Выбран вариант «{size}»: строки различаются не больше, чем перемешанные.</translation>
  </message>
  <message>
   <source>{size} was chosen because more clusters add very little.</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Выбран вариант «{size}»: дополнительные кластеры почти ничего не дают.</translation>
  </message>
  <message>
   <source>The pattern is faint, though more than chance; {size} describes it best.</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Структура слабая, но не случайная; лучше всего её описывает вариант «{size}».</translation>
  </message>
  <message>
   <source>Of the sizes that the rows support, they were best separated in {size}.</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Из размеров, которые подтверждаются данными, строки лучше всего разделяет такой: {size}.</translation>
  </message>
  <message>
   <source>The rows shade into each other without gaps; {size} is the simplest division that shows most of the pattern.</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Строки переходят друг в друга без разрывов; {size} — самое простое деление, передающее основную картину.</translation>
  </message>
  <message>
   <source>more detailed</source>
   <extracomment>wording/sizes</extracomment>
   <translation>подробнее</translation>
  </message>
  <message>
   <source>simpler</source>
   <extracomment>wording/sizes</extracomment>
   <translation>проще</translation>
  </message>
  <message>
   <source>No number of clusters is clearly best. {size} was chosen as a simple division that shows most of the pattern; {detailed} gives more detail.</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Явно лучшего числа кластеров нет. Выбрано простое деление {size}, передающее основную картину; {detailed} даёт больше подробностей.</translation>
  </message>
  <message>
   <source>No size stands out; {size} has the best score.</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Ни один размер не выделяется; лучшая оценка у варианта «{size}».</translation>
  </message>
  <message>
   <source>{size} was chosen: as many row clusters as there are distinct groups, and enough column clusters to tell them apart.</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Выбрано {size}: кластеров строк столько же, сколько обособленных групп, а кластеров столбцов достаточно, чтобы их различить.</translation>
  </message>
  <message>
   <source>The size, {size}, is the number of groups that gaps or dense spots set apart.</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Выбран вариант «{size}»: столько групп выделяют разрывы или сгущения.</translation>
  </message>
  <message>
   <source>{stable} of {count} stable</source>
   <extracomment>wording/solutions</extracomment>
   <translation>устойчивых: {stable} из {count}</translation>
  </message>
  <message>
   <source>Cluster {cluster} of {count}: {share}, {rows}</source>
   <extracomment>wording/solutions</extracomment>
   <translation>Кластер {cluster} из {count}: {share}, {rows}</translation>
  </message>
  <message>
   <source>{share} of cluster {source} go to cluster {cluster} in the solution with {clusters}.</source>
   <extracomment>wording/solutions</extracomment>
   <translation>{share} кластера {source} переходит в кластер {cluster} решения «{clusters}».</translation>
  </message>
  <message>
   <source>The Choose view shows whether another number of clusters is more stable.</source>
   <extracomment>wording/stability</extracomment>
   <translation>Вкладка «Выбор» покажет, не устойчивее ли другое число кластеров.</translation>
  </message>
  <message>
   <source>In resamples it is {verdict} (overlap {score:.2f}).</source>
   <extracomment>wording/stability</extracomment>
   <translation>В повторных выборках кластер {verdict} (совпадение {score:.2f}).</translation>
  </message>
  <message numerus="yes">
   <source>Cluster {clusters} may come out differently in new data: describe its core members, and do not rely on its exact size.</source>
   <extracomment>wording/stability</extracomment>
   <translation>
    <numerusform>Кластер {clusters} на новых данных может получиться иным: описывайте его ядро и не полагайтесь на точный размер.</numerusform>
    <numerusform>Кластеры {clusters} на новых данных могут получиться иными: описывайте их ядра и не полагайтесь на точные размеры.</numerusform>
    <numerusform>Кластеры {clusters} на новых данных могут получиться иными: описывайте их ядра и не полагайтесь на точные размеры.</numerusform>
   </translation>
  </message>
  <message>
   <source>With {clusters}, all are stable.</source>
   <extracomment>wording/stability</extracomment>
   <translation>Если взять {clusters}, все они устойчивы.</translation>
  </message>
  <message>
   <source>In {resamples} resamples, {stable} of the {count} row clusters were stable.</source>
   <extracomment>wording/stability</extracomment>
   <translation>Устойчивых кластеров строк: {stable} из {count} (повторных выборок: {resamples}).</translation>
  </message>
  <message>
   <source>Refitted for this check, this many clusters explain {vaf:.1%} of the table, and {chance:.1%} of shuffled copies by chance alone (at most {most:.1%}).</source>
   <extracomment>wording/stability</extracomment>
   <translation>При повторной подгонке для этой проверки столько же кластеров объясняют {vaf:.1%} таблицы и чисто случайно {chance:.1%} её перемешанных копий (не более {most:.1%}).</translation>
  </message>
  <message>
   <source>due to chance</source>
   <extracomment>wording/stability</extracomment>
   <translation>случаен</translation>
  </message>
  <message>
   <source>unstable</source>
   <extracomment>wording/stability</extracomment>
   <translation>неустойчив</translation>
  </message>
  <message>
   <source>Do not report these clusters as groups; try other columns instead.</source>
   <extracomment>wording/stability</extracomment>
   <translation>Не представляйте эти кластеры как группы; попробуйте другие столбцы.</translation>
  </message>
  <message>
   <source>No number of clusters is stable throughout; leaving out the columns that hardly tell them apart may help.</source>
   <extracomment>wording/stability</extracomment>
   <translation>Ни при каком числе кластеров не устойчивы все; может помочь исключение столбцов, которые их почти не различают.</translation>
  </message>
  <message>
   <source>The check used a sample of {n} rows.</source>
   <extracomment>wording/stability</extracomment>
   <translation>Проверка выполнена на выборке (строк: {n}).</translation>
  </message>
  <message>
   <source>Another number of clusters may be more stable.</source>
   <extracomment>wording/summary</extracomment>
   <translation>Другое число кластеров может оказаться устойчивее.</translation>
  </message>
  <message>
   <source>Block {block} stands out most, in cluster {cluster} ({rows}).</source>
   <extracomment>wording/summary</extracomment>
   <translation>Сильнее всего выделяется блок {block} в кластере {cluster} ({rows}).</translation>
  </message>
  <message numerus="yes">
   <source>{n} row is borderline, with no membership of {alpha} or more.</source>
   <extracomment>wording/summary</extracomment>
   <translation>
    <numerusform>{n} строка находится на границе кластеров: ни одна принадлежность не достигает {alpha}.</numerusform>
    <numerusform>{n} строки находятся на границе кластеров: ни одна принадлежность не достигает {alpha}.</numerusform>
    <numerusform>{n} строк находятся на границе кластеров: ни одна принадлежность не достигает {alpha}.</numerusform>
   </translation>
  </message>
  <message>
   <source>This run gave no usable clusters.</source>
   <extracomment>wording/summary</extracomment>
   <translation>Этот расчёт не дал пригодных кластеров.</translation>
  </message>
  <message>
   <source>Block {block} stands out most: cluster {cluster} ({rows}) is high on {names}.</source>
   <extracomment>wording/summary</extracomment>
   <translation>Сильнее всего выделяется блок {block}. У кластера {cluster} ({rows}) высокие значения: {names}.</translation>
  </message>
  <message>
   <source>Block {block} stands out most: cluster {cluster} ({rows}) is low on {names}.</source>
   <extracomment>wording/summary</extracomment>
   <translation>Сильнее всего выделяется блок {block}. У кластера {cluster} ({rows}) низкие значения: {names}.</translation>
  </message>
  <message>
   <source>Its mean there is {mean}, against {overall} for all rows.</source>
   <extracomment>wording/summary</extracomment>
   <translation>Его среднее здесь — {mean} против {overall} по всем строкам.</translation>
  </message>
  <message>
   <source>No row is borderline between clusters.</source>
   <extracomment>wording/summary</extracomment>
   <translation>Пограничных строк между кластерами нет.</translation>
  </message>
  <message numerus="yes">
   <source>Of these, {n} has the status “far from every cluster” or “too few values”.</source>
   <extracomment>wording/summary</extracomment>
   <translation>
    <numerusform>Из них {n} имеет статус «далеко от всех кластеров» или «слишком мало значений».</numerusform>
    <numerusform>Из них {n} имеют статус «далеко от всех кластеров» или «слишком мало значений».</numerusform>
    <numerusform>Из них {n} имеют статус «далеко от всех кластеров» или «слишком мало значений».</numerusform>
   </translation>
  </message>
  <message>
   <source>#{number}   {title}</source>
   <extracomment>wording/titles</extracomment>
   <translation>№ {number}   {title}</translation>
  </message>
  <message>
   <source>{title}, cut at {count}</source>
   <extracomment>wording/titles</extracomment>
   <translation>{title}, срез на {count}</translation>
  </message>
  <message numerus="yes">
   <source>{title}; {n} column cluster</source>
   <extracomment>wording/titles</extracomment>
   <translation>
    <numerusform>{title}; {n} кластер столбцов</numerusform>
    <numerusform>{title}; {n} кластера столбцов</numerusform>
    <numerusform>{title}; {n} кластеров столбцов</numerusform>
   </translation>
  </message>
  <message>
   <source>no</source>
   <extracomment>wording/values</extracomment>
   <translation>нет</translation>
  </message>
  <message>
   <source>{name} ({mean} {level} against {overall})</source>
   <extracomment>wording/values</extracomment>
   <translation>{name} ({level}: {mean} против {overall})</translation>
  </message>
  <message>
   <source>{name} (mean {mean} against {overall})</source>
   <extracomment>wording/values</extracomment>
   <translation>{name} (среднее {mean} против {overall})</translation>
  </message>
  <message>
   <source>In {name}, {mean} are {level}, against {overall} overall.</source>
   <extracomment>wording/values</extracomment>
   <translation>В столбце {name} доля {level} — {mean} против {overall} в целом.</translation>
  </message>
  <message>
   <source>&lt;{share:.0%}</source>
   <extracomment>wording/values</extracomment>
   <translation>&lt;{share:.0%}</translation>
  </message>
  <message>
   <source>&gt;{share:.0%}</source>
   <extracomment>wording/values</extracomment>
   <translation>&gt;{share:.0%}</translation>
  </message>
  <message>
   <source>{mean} ≈ {answer}</source>
   <extracomment>wording/values</extracomment>
   <translation>{mean} ≈ {answer}</translation>
  </message>
  <message>
   <source>{name} ({mean} against {overall})</source>
   <extracomment>wording/values</extracomment>
   <translation>{name} ({mean} против {overall})</translation>
  </message>
  <message>
   <source>{name} (median {mean} against {overall})</source>
   <extracomment>wording/values</extracomment>
   <translation>{name} (медиана {mean} против {overall})</translation>
  </message>
  <message>
   <source>rare levels ({levels})</source>
   <extracomment>wording/values</extracomment>
   <translation>редкие уровни ({levels})</translation>
  </message>
  <message>
   <source>Distinct groups</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Отчётливые группы</translation>
  </message>
  <message>
   <source>A useful division</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Полезное деление</translation>
  </message>
  <message>
   <source>No structure</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Структуры нет</translation>
  </message>
  <message>
   <source>Tested against a single cloud of rows, the table showed {count} distinct groups.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Сравнение с единым облаком строк выявило в таблице отчётливые группы ({count}).</translation>
  </message>
  <message>
   <source>The table showed no separate groups, but its columns were more related than in shuffled copies, so its clusters are a descriptive division.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Обособленных групп в таблице не найдено, но её столбцы связаны сильнее, чем в перемешанных копиях, поэтому кластеры — описательное деление.</translation>
  </message>
  <message>
   <source>The table showed no separate groups, and its columns were no more related than in shuffled copies.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Обособленных групп в таблице не найдено, и её столбцы связаны не сильнее, чем в перемешанных копиях.</translation>
  </message>
  <message>
   <source>These clusters are those groups.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Эти кластеры и есть те группы.</translation>
  </message>
  <message>
   <source>These clusters match those groups in {share:.0%} of the rows.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Эти кластеры совпадают с группами для {share:.0%} строк.</translation>
  </message>
  <message>
   <source>These clusters join some of those groups.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Эти кластеры объединяют некоторые из групп.</translation>
  </message>
  <message>
   <source>These clusters divide those groups further.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Эти кластеры делят группы дальше.</translation>
  </message>
  <message>
   <source>These clusters are not those groups.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Эти кластеры не совпадают с группами.</translation>
  </message>
  <message>
   <source>Distinct groups: the rows gather in {n} groups with few rows between them.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Отчётливые группы: строки собираются в группы ({n}), между которыми строк мало.</translation>
  </message>
  <message>
   <source>No structure: shuffled copies of this table look the same.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Структуры нет: перемешанные копии этой таблицы выглядят так же.</translation>
  </message>
  <message>
   <source>Show {clusters}</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Показать {clusters}</translation>
  </message>
  <message>
   <source>{first} and {second} clusters describe this table about equally well.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Таблица описывается почти одинаково хорошо при числе кластеров {first} и {second}.</translation>
  </message>
  <message>
   <source>Try other columns or another preparation, or ask for a number of clusters.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Попробуйте другие столбцы или другую подготовку либо задайте число кластеров.</translation>
  </message>
  <message>
   <source>Refitted on parts of the rows, they repeat well (agreement {score:.2f}).</source>
   <extracomment>wording/verdict</extracomment>
   <translation>На частях строк они повторяются хорошо (согласие {score:.2f}).</translation>
  </message>
  <message>
   <source>These are the clusters you asked for, but they may be due to chance.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Это запрошенные вами кластеры, но они могут быть случайными.</translation>
  </message>
  <message>
   <source>Show the groups</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Показать группы</translation>
  </message>
  <message>
   <source>The clusters cut across the table's distinct groups.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Кластеры рассекают отчётливые группы таблицы.</translation>
  </message>
  <message>
   <source>A useful division: no clear gaps part the rows, but the columns vary together, so a division describes them.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Полезное деление: явных разрывов между строками нет, но столбцы меняются согласованно, поэтому деление их описывает.</translation>
  </message>
  <message>
   <source>So few rows can show little; add more, or ask for a number of clusters.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>По столь немногим строкам мало что видно; добавьте строки или задайте число кластеров.</translation>
  </message>
  <message>
   <source>Refitted on parts of the rows, they repeat roughly (agreement {score:.2f}).</source>
   <extracomment>wording/verdict</extracomment>
   <translation>На частях строк они повторяются приблизительно (согласие {score:.2f}).</translation>
  </message>
  <message>
   <source>Refitted on parts of the rows, they repeat poorly (agreement {score:.2f}).</source>
   <extracomment>wording/verdict</extracomment>
   <translation>На частях строк они повторяются плохо (согласие {score:.2f}).</translation>
  </message>
  <message>
   <source>Choose the number automatically</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Выбрать число автоматически</translation>
  </message>
  <message>
   <source>Cluster {cluster} went from {before} to {after}.</source>
   <extracomment>wording/waves</extracomment>
   <translation>Доля кластера {cluster} изменилась с {before} до {after}.</translation>
  </message>
  <message>
   <source>No new row is far from every cluster.</source>
   <extracomment>wording/waves</extracomment>
   <translation>Среди новых строк нет далёких от всех кластеров.</translation>
  </message>
  <message numerus="yes">
   <source>{n} row has no values, and is in no cluster.</source>
   <extracomment>wording/waves</extracomment>
   <translation>
    <numerusform>{n} строка не имеет значений и не входит ни в один кластер.</numerusform>
    <numerusform>{n} строки не имеют значений и не входят ни в один кластер.</numerusform>
    <numerusform>{n} строк не имеют значений и не входят ни в один кластер.</numerusform>
   </translation>
  </message>
  <message>
   <source>Test: {test}, {statistic:.2f}. It takes the two tables for separate samples. Each cluster's p allows for the number of clusters (Holm).</source>
   <extracomment>wording/waves</extracomment>
   <translation>Критерий: {test}, {statistic:.2f}. Таблицы считаются независимыми выборками. Значение p для каждого кластера учитывает число кластеров (Холм).</translation>
  </message>
  <message>
   <source>The shares are weighted, and the test allows for the design effect: {first:.2f} in the first table and {new:.2f} in the new one (Kish).</source>
   <extracomment>wording/waves</extracomment>
   <translation>Доли взвешены, и критерий учитывает дизайн-эффект: {first:.2f} в первой таблице и {new:.2f} в новой (Киш).</translation>
  </message>
  <message>
   <source>The clusters' shares differ from the first table's ({p}).</source>
   <extracomment>wording/waves</extracomment>
   <translation>Доли кластеров отличаются от долей в первой таблице ({p}).</translation>
  </message>
  <message>
   <source>The clusters' shares differ no more than chance would give ({p}).</source>
   <extracomment>wording/waves</extracomment>
   <translation>Доли кластеров различаются не больше, чем возможно случайно ({p}).</translation>
  </message>
  <message>
   <source>For this, both tables were placed from the same columns.</source>
   <extracomment>wording/waves</extracomment>
   <translation>Для этого обе таблицы распределены по одним и тем же столбцам.</translation>
  </message>
  <message>
   <source>Only one table has usable weights, so neither is weighted here.</source>
   <extracomment>wording/waves</extracomment>
   <translation>Пригодные веса есть только в одной таблице, поэтому здесь обе не взвешены.</translation>
  </message>
  <message numerus="yes">
   <source>{n} new row fits no cluster ({share}, against {before} in the first table), and was put in the nearest.</source>
   <extracomment>wording/waves</extracomment>
   <translation>
    <numerusform>{n} новая строка не подходит ни к одному кластеру ({share} против {before} в первой таблице) и отнесена к ближайшему.</numerusform>
    <numerusform>{n} новые строки не подходят ни к одному кластеру ({share} против {before} в первой таблице) и отнесены к ближайшему.</numerusform>
    <numerusform>{n} новых строк не подходят ни к одному кластеру ({share} против {before} в первой таблице) и отнесены к ближайшему.</numerusform>
   </translation>
  </message>
  <message>
   <source>Analyse</source>
   <extracomment>tables/column</extracomment>
   <translation>Анализ</translation>
  </message>
  <message>
   <source>Label</source>
   <extracomment>tables/column</extracomment>
   <translation>Метка</translation>
  </message>
  <message>
   <source>Describe</source>
   <extracomment>tables/column</extracomment>
   <translation>Описание</translation>
  </message>
  <message>
   <source>Weight</source>
   <extracomment>tables/column</extracomment>
   <translation>Вес</translation>
  </message>
  <message>
   <source>Ignore</source>
   <extracomment>tables/column</extracomment>
   <translation>Не учитывать</translation>
  </message>
  <message>
   <source>{name} holds no numbers. Turn its answers into numbers first, with Recode.</source>
   <extracomment>tables/column</extracomment>
   <translation>В столбце {name} нет чисел. Сначала замените ответы числами командой «Перекодировать».</translation>
  </message>
  <message>
   <source>Edit cells</source>
   <extracomment>editing/cells</extracomment>
   <translation>Правка ячеек</translation>
  </message>
  <message numerus="yes">
   <source>{cells} is not a number, and counts as missing.</source>
   <extracomment>editing/cells</extracomment>
   <translation>
    <numerusform>Нечисловые значения считаются пропусками: {cells}.</numerusform>
    <numerusform>Нечисловые значения считаются пропусками: {cells}.</numerusform>
    <numerusform>Нечисловые значения считаются пропусками: {cells}.</numerusform>
   </translation>
  </message>
  <message>
   <source>The file now has another value in {names}.</source>
   <extracomment>editing/cells</extracomment>
   <translation>Теперь в файле другое значение: {names}.</translation>
  </message>
  <message>
   <source>Change role</source>
   <extracomment>editing/columns</extracomment>
   <translation>Изменить роль</translation>
  </message>
  <message>
   <source>Change kind</source>
   <extracomment>editing/columns</extracomment>
   <translation>Изменить тип</translation>
  </message>
  <message>
   <source>You declared {codes} missing in {names}.</source>
   <extracomment>editing/columns</extracomment>
   <translation>Вы объявили пропусками в {names}: {codes}.</translation>
  </message>
  <message>
   <source>Restore the values</source>
   <extracomment>inference/cell_notes</extracomment>
   <translation>Вернуть значения</translation>
  </message>
  <message>
   <source>{word} = {number}</source>
   <extracomment>inference/worded_kinds</extracomment>
   <translation>{word} = {number}</translation>
  </message>
  <message>
   <source>Answers in {names} were recoded: {pairs}.</source>
   <extracomment>editing/columns</extracomment>
   <translation>Ответы в {names} перекодированы: {pairs}.</translation>
  </message>
  <message>
   <source>Empty cells were counted as 0.</source>
   <extracomment>editing/columns</extracomment>
   <translation>Пустые ячейки считаются нулями.</translation>
  </message>
  <message>
   <source>Empty cells count as missing.</source>
   <extracomment>editing/columns</extracomment>
   <translation>Пустые ячейки считаются пропусками.</translation>
  </message>
  <message>
   <source>A scale needs at least two answers. Put more in order.</source>
   <extracomment>editing/columns</extracomment>
   <translation>Для шкалы нужно не меньше двух ответов. Упорядочьте больше.</translation>
  </message>
  <message>
   <source>A column needs a name that no other has. Choose another.</source>
   <extracomment>editing/columns</extracomment>
   <translation>Название столбца не должно повторяться. Выберите другое.</translation>
  </message>
  <message>
   <source>Only one column can have this role. Select just that one.</source>
   <extracomment>editing/columns</extracomment>
   <translation>Эта роль может быть только у одного столбца. Выделите только его.</translation>
  </message>
  <message>
   <source>{name} has negative values, so it cannot be the weight. Choose another column.</source>
   <extracomment>editing/columns</extracomment>
   <translation>В столбце {name} есть отрицательные значения, поэтому он не может быть весом. Выберите другой столбец.</translation>
  </message>
  <message>
   <source>Number</source>
   <extracomment>editing/kinds</extracomment>
   <translation>Число</translation>
  </message>
  <message>
   <source>Scale</source>
   <extracomment>editing/kinds</extracomment>
   <translation>Шкала</translation>
  </message>
  <message>
   <source>Yes/no</source>
   <extracomment>editing/kinds</extracomment>
   <translation>Да/нет</translation>
  </message>
  <message>
   <source>Category</source>
   <extracomment>editing/kinds</extracomment>
   <translation>Категория</translation>
  </message>
  <message>
   <source>Text</source>
   <extracomment>editing/kinds</extracomment>
   <translation>Текст</translation>
  </message>
  <message>
   <source>Date</source>
   <extracomment>editing/kinds</extracomment>
   <translation>Дата</translation>
  </message>
  <message>
   <source>{name} holds words, not numbers. Make it a category, or give its answers numbers with Recode.</source>
   <extracomment>editing/kinds</extracomment>
   <translation>В {name} слова, а не числа. Сделайте столбец категорией или задайте ответам числа командой «Перекодировать».</translation>
  </message>
  <message>
   <source>{name} is empty. Choose another column.</source>
   <extracomment>editing/kinds</extracomment>
   <translation>Столбец {name} пуст. Выберите другой.</translation>
  </message>
  <message>
   <source>{name} has {count} different values, too many for a category. Group them into a few, or give the column the role Label or Ignore.</source>
   <extracomment>editing/kinds</extracomment>
   <translation>В {name} слишком много разных значений для категории: {count}. Объедините их в несколько групп или дайте столбцу роль «Метка» или «Не учитывать».</translation>
  </message>
  <message>
   <source>{name} has {count} different values, too many for a scale. Keep it as it is.</source>
   <extracomment>editing/kinds</extracomment>
   <translation>В {name} слишком много разных значений для шкалы: {count}. Оставьте столбец как есть.</translation>
  </message>
  <message>
   <source>The order of the answers in {name} is not known. Set it with Data › Order answers.</source>
   <extracomment>editing/kinds</extracomment>
   <translation>Порядок ответов в {name} неизвестен. Задайте его: Данные › Упорядочить ответы.</translation>
  </message>
  <message>
   <source>{name} holds {values}, not yes and no or 1 and 0. Make it a category instead.</source>
   <extracomment>editing/kinds</extracomment>
   <translation>В {name} стоят {values}, а не «да» и «нет» или 1 и 0. Сделайте столбец категорией.</translation>
  </message>
  <message>
   <source>This project is too old to know which cells you typed, and the file differs in {names}.</source>
   <extracomment>editing/rereading</extracomment>
   <translation>Проект слишком стар, чтобы знать, какие ячейки вы вводили, а файл отличается в столбцах {names}.</translation>
  </message>
  <message>
   <source>The answers in {names} became their numbers.</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>Ответы в {names} заменены их числами.</translation>
  </message>
  <message>
   <source>Transpose</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>Транспонировать</translation>
  </message>
  <message>
   <source>Categories cannot share a column with numbers, so these are gone until you undo: {names}.</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>Категории не могут стоять в одном столбце с числами, поэтому до отмены убраны: {names}.</translation>
  </message>
  <message>
   <source>The table was pivoted: one row for each {rows}, and one column for each {columns}.</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>Таблица развёрнута: по строке на каждое значение {rows} и по столбцу на каждое значение {columns}.</translation>
  </message>
  <message>
   <source>Rows and columns were swapped.</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>Строки и столбцы поменялись местами.</translation>
  </message>
  <message>
   <source>What described the columns now describes the rows: {names}.</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>То, что описывало столбцы, теперь описывает строки: {names}.</translation>
  </message>
  <message>
   <source>What described the rows now describes the columns: {names}.</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>То, что описывало строки, теперь описывает столбцы: {names}.</translation>
  </message>
  <message>
   <source>Choose three different columns.</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>Выберите три разных столбца.</translation>
  </message>
  <message>
   <source>Some cells would get several values of {name}, and categories cannot be added or averaged. Leave out the repeated rows, or choose a column of numbers.</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>В некоторые ячейки попало бы несколько значений {name}, а категории нельзя сложить или усреднить. Исключите повторяющиеся строки или выберите столбец с числами.</translation>
  </message>
  <message>
   <source>Pairs that did not occur count as 0.</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>Отсутствующие пары считаются равными 0.</translation>
  </message>
  <message>
   <source>Columns that were not analysed are gone until you undo: {names}.</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>Столбцы, не входившие в анализ, убраны (их вернёт отмена действия): {names}.</translation>
  </message>
  <message numerus="yes">
   <source>{n} cell had several values, which were added.</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>
    <numerusform>В {n} ячейке было несколько значений; они сложены.</numerusform>
    <numerusform>В {n} ячейках было несколько значений; они сложены.</numerusform>
    <numerusform>В {n} ячейках было несколько значений; они сложены.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} cell had several values, which were averaged.</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>
    <numerusform>В {n} ячейке было несколько значений; они усреднены.</numerusform>
    <numerusform>В {n} ячейках было несколько значений; они усреднены.</numerusform>
    <numerusform>В {n} ячейках было несколько значений; они усреднены.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The row {names} is gone or has changed.</source>
   <extracomment>editing/rows</extracomment>
   <translation>
    <numerusform>Строки исчезли или изменились: {names}.</numerusform>
    <numerusform>Строки исчезли или изменились: {names}.</numerusform>
    <numerusform>Строки исчезли или изменились: {names}.</numerusform>
   </translation>
  </message>
  <message>
   <source>Leave out rows</source>
   <extracomment>editing/rows</extracomment>
   <translation>Исключить строки</translation>
  </message>
  <message>
   <source>Bring back rows</source>
   <extracomment>editing/rows</extracomment>
   <translation>Вернуть строки</translation>
  </message>
  <message>
   <source>The archive holds several files: {names}. Unpack it, and open the one with the table.</source>
   <extracomment>formats/archives</extracomment>
   <translation>В архиве несколько файлов: {names}. Распакуйте его и откройте файл с таблицей.</translation>
  </message>
  <message>
   <source>{name} cannot be read: {cause}. Close it in other programs, and check that you have permission to open it.</source>
   <extracomment>formats/book</extracomment>
   <translation>Не удаётся прочитать {name}: {cause}. Закройте файл в других программах и проверьте, есть ли у вас права на его чтение.</translation>
  </message>
  <message>
   <source>The file {name} was not found. Check its name and folder.</source>
   <extracomment>formats/book</extracomment>
   <translation>Файл {name} не найден. Проверьте имя и папку.</translation>
  </message>
  <message>
   <source>{name} is a folder. Choose a table file inside it.</source>
   <extracomment>formats/book</extracomment>
   <translation>{name} — это папка. Выберите в ней файл с таблицей.</translation>
  </message>
  <message>
   <source>{name} is too large: the limit is 2 GB. Save a part of the table.</source>
   <extracomment>formats/book</extracomment>
   <translation>Файл {name} слишком велик: предел — 2 ГБ. Сохраните часть таблицы.</translation>
  </message>
  <message>
   <source>The file is damaged, or is not a table. Open it in its own program and save it as an Excel workbook or as CSV.</source>
   <extracomment>formats/book</extracomment>
   <translation>Файл повреждён или не является таблицей. Откройте его в исходной программе и сохраните как книгу Excel или CSV.</translation>
  </message>
  <message>
   <source>Any language</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Любой язык</translation>
  </message>
  <message>
   <source>Western European</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Западноевропейские языки</translation>
  </message>
  <message>
   <source>Polish, Czech, Hungarian</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Польский, чешский, венгерский</translation>
  </message>
  <message>
   <source>Russian, Ukrainian, Bulgarian</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Русский, украинский, болгарский</translation>
  </message>
  <message>
   <source>{languages} ({encoding})</source>
   <extracomment>formats/decoding</extracomment>
   <translation>{languages} ({encoding})</translation>
  </message>
  <message>
   <source>The file's letters were read as {encoding}. If they look wrong, choose another encoding.</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Файл прочитан в кодировке «{encoding}». Если буквы выглядят неверно, выберите другую кодировку.</translation>
  </message>
  <message>
   <source>Estonian, Latvian, Lithuanian</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Эстонский, латышский, литовский</translation>
  </message>
  <message>
   <source>Greek</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Греческий</translation>
  </message>
  <message>
   <source>Turkish</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Турецкий</translation>
  </message>
  <message>
   <source>Hebrew</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Иврит</translation>
  </message>
  <message>
   <source>Arabic</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Арабский</translation>
  </message>
  <message>
   <source>Thai</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Тайский</translation>
  </message>
  <message>
   <source>Vietnamese</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Вьетнамский</translation>
  </message>
  <message>
   <source>Japanese</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Японский</translation>
  </message>
  <message>
   <source>Simplified Chinese</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Китайский упрощённый</translation>
  </message>
  <message>
   <source>Traditional Chinese</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Китайский традиционный</translation>
  </message>
  <message>
   <source>Korean</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Корейский</translation>
  </message>
  <message>
   <source>Read as UTF-8</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Прочитать как UTF-8</translation>
  </message>
  <message>
   <source>The file is a web page or XML with no table in it. Save the table as an Excel workbook or as CSV.</source>
   <extracomment>formats/markup</extracomment>
   <translation>Это веб-страница или XML без таблицы. Сохраните таблицу как книгу Excel или CSV.</translation>
  </message>
  <message>
   <source>The labels of {names} come from {name}.</source>
   <extracomment>formats/package_file</extracomment>
   <translation>Метки для {names} взяты из {name}.</translation>
  </message>
  <message>
   <source>The SPSS, Stata or SAS file is damaged, or of a kind that cannot be read. Open it in its own program and save it again, or export it as CSV.</source>
   <extracomment>formats/package_file</extracomment>
   <translation>Файл SPSS, Stata или SAS повреждён, или его вид не поддерживается. Откройте его в исходной программе и сохраните заново или экспортируйте в CSV.</translation>
  </message>
  <message>
   <source>The labels in {name} cannot be read, so codes are shown.</source>
   <extracomment>formats/package_file</extracomment>
   <translation>Метки из {name} не удаётся прочитать, поэтому показаны коды.</translation>
  </message>
  <message>
   <source>Read as thousands</source>
   <extracomment>formats/parsed_sheet</extracomment>
   <translation>Читать как тысячи</translation>
  </message>
  <message>
   <source>Read as decimals</source>
   <extracomment>formats/parsed_sheet</extracomment>
   <translation>Читать как дроби</translation>
  </message>
  <message>
   <source>In numbers such as {text}, the mark was read as a thousands separator.</source>
   <extracomment>formats/parsed_sheet</extracomment>
   <translation>В числах вида {text} знак прочитан как разделитель тысяч.</translation>
  </message>
  <message>
   <source>In numbers such as {text}, the mark was read as the decimal mark.</source>
   <extracomment>formats/parsed_sheet</extracomment>
   <translation>В числах вида {text} знак прочитан как десятичный.</translation>
  </message>
  <message>
   <source>Numbers were read with a decimal comma.</source>
   <extracomment>formats/parsed_sheet</extracomment>
   <translation>Числа прочитаны с десятичной запятой.</translation>
  </message>
  <message numerus="yes">
   <source>{cells} lies far from the table, and was not read.</source>
   <extracomment>formats/scattered</extracomment>
   <translation>
    <numerusform>Далеко от таблицы и потому не прочитано: {cells}.</numerusform>
    <numerusform>Далеко от таблицы и потому не прочитано: {cells}.</numerusform>
    <numerusform>Далеко от таблицы и потому не прочитано: {cells}.</numerusform>
   </translation>
  </message>
  <message>
   <source>{text} in cell {cell}</source>
   <extracomment>formats/scattered</extracomment>
   <translation>{text} в ячейке {cell}</translation>
  </message>
  <message>
   <source>The sheet's cells, from {cell} on, lie among long empty stretches. Those were closed up, so cells have other addresses here than in the file.</source>
   <extracomment>formats/scattered</extracomment>
   <translation>Ячейки листа, начиная с {cell}, лежат среди длинных пустых промежутков. Промежутки убраны, поэтому адреса ячеек здесь не такие, как в файле.</translation>
  </message>
  <message>
   <source>The sheet is nearly empty: its {filled} values are scattered over {rows} rows and {columns} columns. Copy the table into a new workbook.</source>
   <extracomment>formats/scattered</extracomment>
   <translation>Лист почти пуст: его значения ({filled}) разбросаны по строкам ({rows}) и столбцам ({columns}). Скопируйте таблицу в новую книгу.</translation>
  </message>
  <message numerus="yes">
   <source>By the file's codes and labels, {words} counts as missing in {names}.</source>
   <extracomment>formats/variables</extracomment>
   <translation>
    <numerusform>По кодам и меткам файла в {names} пропусками считаются: {words}.</numerusform>
    <numerusform>По кодам и меткам файла в {names} пропусками считаются: {words}.</numerusform>
    <numerusform>По кодам и меткам файла в {names} пропусками считаются: {words}.</numerusform>
   </translation>
  </message>
  <message>
   <source>The file is weighted by {name}, and so are the clusters.</source>
   <extracomment>formats/variables</extracomment>
   <translation>Файл взвешен по {name}, и кластеры тоже.</translation>
  </message>
  <message>
   <source>Count the rows equally</source>
   <extracomment>formats/variables</extracomment>
   <translation>Считать строки равными</translation>
  </message>
  <message>
   <source>The workbook is too large: it unpacks to {megabytes} MB, far more than its size suggests. Copy the table into a new workbook, or save it as CSV.</source>
   <extracomment>formats/workbook</extracomment>
   <translation>Книга слишком велика: после распаковки она занимает {megabytes} МБ, намного больше ожидаемого. Скопируйте таблицу в новую книгу или сохраните её как CSV.</translation>
  </message>
  <message>
   <source>The workbook is protected by a password. Open it in your spreadsheet program and save a copy without the password.</source>
   <extracomment>formats/workbook</extracomment>
   <translation>Книга защищена паролем. Откройте её в редакторе таблиц и сохраните копию без пароля.</translation>
  </message>
  <message>
   <source>The file is damaged, or is not a workbook. Open it in its own program and save it again as an Excel workbook or as CSV.</source>
   <extracomment>formats/workbook</extracomment>
   <translation>Файл повреждён или не является книгой. Откройте его в исходной программе и заново сохраните как книгу Excel или CSV.</translation>
  </message>
  <message>
   <source>The DataFrame has no numbers to analyse. Give it columns of numbers.</source>
   <extracomment>tables/frame_reading</extracomment>
   <translation>В DataFrame нет чисел для анализа. Добавьте в него числовые столбцы.</translation>
  </message>
  <message>
   <source>A DataFrame has no sheet, range, header rows, separator or encoding. Leave those options out.</source>
   <extracomment>tables/frame_reading</extracomment>
   <translation>У DataFrame нет листа, диапазона, строк заголовка, разделителя и кодировки. Не указывайте эти параметры.</translation>
  </message>
  <message numerus="yes">
   <source>The empty column {names} was left out.</source>
   <extracomment>inference/assembly</extracomment>
   <translation>
    <numerusform>Пустые столбцы исключены: {names}.</numerusform>
    <numerusform>Пустые столбцы исключены: {names}.</numerusform>
    <numerusform>Пустые столбцы исключены: {names}.</numerusform>
   </translation>
  </message>
  <message>
   <source>Repeated column names were numbered: {names}.</source>
   <extracomment>inference/assembly</extracomment>
   <translation>Повторяющиеся названия столбцов пронумерованы: {names}.</translation>
  </message>
  <message>
   <source>Count them as 0</source>
   <extracomment>inference/blanks</extracomment>
   <translation>Считать их нулями</translation>
  </message>
  <message>
   <source>Count them as missing</source>
   <extracomment>inference/blanks</extracomment>
   <translation>Считать их пропусками</translation>
  </message>
  <message>
   <source>{share:.0%} of the cells are empty, and none holds 0. They count as missing, which is wrong if an empty cell means none, as in a table of counts.</source>
   <extracomment>inference/blanks</extracomment>
   <translation>{share:.0%} ячеек пусты, а нулей нет. Они считаются пропусками; это неверно, если пустая ячейка означает «нет», как в таблице численностей.</translation>
  </message>
  <message>
   <source>The columns hold counts or ticks and no 0, so their empty cells count as 0.</source>
   <extracomment>inference/blanks</extracomment>
   <translation>В столбцах — численности или отметки и нет нулей, поэтому пустые ячейки считаются нулями.</translation>
  </message>
  <message>
   <source>{text} in cell {cell} ({name})</source>
   <extracomment>inference/cell_notes</extracomment>
   <translation>{text} в ячейке {cell} ({name})</translation>
  </message>
  <message numerus="yes">
   <source>{n} detection limit was read, {cell}: a value below a limit counts as half the limit, and one above it as the limit.</source>
   <extracomment>inference/cell_notes</extracomment>
   <translation>
    <numerusform>Прочитан {n} предел обнаружения, например {cell}: значение ниже предела считается равным его половине, а выше — самому пределу.</numerusform>
    <numerusform>Прочитано {n} предела обнаружения, например {cell}: значение ниже предела считается равным его половине, а выше — самому пределу.</numerusform>
    <numerusform>Прочитано {n} пределов обнаружения, например {cell}: значение ниже предела считается равным его половине, а выше — самому пределу.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The code {codes}, far outside the scale of {names}, counts as missing ({n} cell).</source>
   <extracomment>inference/cell_notes</extracomment>
   <translation>
    <numerusform>Коды далеко за пределами шкалы {names} считаются пропусками: {codes} ({n} ячейка).</numerusform>
    <numerusform>Коды далеко за пределами шкалы {names} считаются пропусками: {codes} ({n} ячейки).</numerusform>
    <numerusform>Коды далеко за пределами шкалы {names} считаются пропусками: {codes} ({n} ячеек).</numerusform>
   </translation>
  </message>
  <message>
   <source>{cell} lies beyond the header, so its column is not analysed. Check that row: a separator inside a name or a number shifts the values after it.</source>
   <extracomment>inference/cell_notes</extracomment>
   <translation>Значение {cell} выходит за пределы заголовка, поэтому его столбец не анализируется. Проверьте эту строку: разделитель внутри названия или числа сдвигает следующие значения.</translation>
  </message>
  <message>
   <source>A column with some numbers is not analysed because most of it is text, such as {cell}.</source>
   <extracomment>inference/cell_notes</extracomment>
   <translation>Столбец, где есть числа, не анализируется, так как в нём в основном текст, например {cell}.</translation>
  </message>
  <message>
   <source>Marks after numbers, as in {cell}, were ignored.</source>
   <extracomment>inference/cell_notes</extracomment>
   <translation>Пометки после чисел не учтены, например {cell}.</translation>
  </message>
  <message numerus="yes">
   <source>The line {names} describes the columns, and is not analysed. Hover over a column's name to see it.</source>
   <extracomment>inference/descriptions</extracomment>
   <translation>
    <numerusform>Описания столбцов не анализируются: {names}. Чтобы увидеть их, наведите указатель на название столбца.</numerusform>
    <numerusform>Описания столбцов не анализируются: {names}. Чтобы увидеть их, наведите указатель на название столбца.</numerusform>
    <numerusform>Описания столбцов не анализируются: {names}. Чтобы увидеть их, наведите указатель на название столбца.</numerusform>
   </translation>
  </message>
  <message>
   <source>This GEO series matrix describes its samples but holds no values, as is usual for sequencing. Open the series' supplementary table of counts.</source>
   <extracomment>inference/descriptions</extracomment>
   <translation>Эта матрица серии GEO описывает образцы, но не содержит значений, как обычно при секвенировании. Откройте дополнительную таблицу серии с числом прочтений.</translation>
  </message>
  <message>
   <source>The times in {names} count as numbers of seconds, and are shown as hours, minutes and seconds.</source>
   <extracomment>inference/durations</extracomment>
   <translation>Время в {names} считается числом секунд и показано в часах, минутах и секундах.</translation>
  </message>
  <message>
   <source>This is a survey tool's export, so its columns are named after their questions. Hover over a name to see the whole question.</source>
   <extracomment>inference/headings</extracomment>
   <translation>Это выгрузка из сервиса опросов, поэтому столбцы названы по вопросам. Наведите указатель на название, чтобы увидеть вопрос целиком.</translation>
  </message>
  <message>
   <source>The header's {n} rows were joined into one.</source>
   <extracomment>inference/headings</extracomment>
   <translation>Строки заголовка ({n}) объединены в одну.</translation>
  </message>
  <message>
   <source>{name} mixes units, as in {cells}, so its numbers cannot be compared. Give them one unit in the file, and reload it.</source>
   <extracomment>inference/inner_numbers</extracomment>
   <translation>В {name} смешаны единицы, например {cells}, поэтому числа нельзя сравнивать. Приведите их в файле к одной единице и перезагрузите его.</translation>
  </message>
  <message>
   <source>In {names}, numbers in brackets were read as points of a scale, not as negative amounts.</source>
   <extracomment>inference/inner_numbers</extracomment>
   <translation>В {names} числа в скобках прочитаны как баллы шкалы, а не как отрицательные суммы.</translation>
  </message>
  <message>
   <source>The numbers in {names} were read without their unit, as in {cell}.</source>
   <extracomment>inference/inner_numbers</extracomment>
   <translation>Числа в {names} прочитаны без единицы измерения, например в {cell}.</translation>
  </message>
  <message>
   <source>This looks like long data, with one value on each line.</source>
   <extracomment>inference/long_data</extracomment>
   <translation>Похоже, это длинная таблица: по одному значению на строку.</translation>
  </message>
  <message>
   <source>Pivot it</source>
   <extracomment>inference/long_data</extracomment>
   <translation>Развернуть</translation>
  </message>
  <message numerus="yes">
   <source>{names} lists several answers in a cell, so each option became a yes/no column. An empty cell counts as missing.</source>
   <extracomment>inference/multiple_choice</extracomment>
   <translation>
    <numerusform>В {names} по нескольку ответов в ячейке, поэтому каждый вариант стал столбцом «да/нет». Пустая ячейка считается пропуском.</numerusform>
    <numerusform>В {names} по нескольку ответов в ячейке, поэтому каждый вариант стал столбцом «да/нет». Пустая ячейка считается пропуском.</numerusform>
    <numerusform>В {names} по нескольку ответов в ячейке, поэтому каждый вариант стал столбцом «да/нет». Пустая ячейка считается пропуском.</numerusform>
   </translation>
  </message>
  <message>
   <source>The numbers in {names} are taken as codes for categories, in no order.</source>
   <extracomment>inference/numeric_kinds</extracomment>
   <translation>Числа в {names} приняты за коды категорий, без порядка.</translation>
  </message>
  <message>
   <source>The numbers in {names} are taken as amounts, but could be codes for categories.</source>
   <extracomment>inference/numeric_kinds</extracomment>
   <translation>Числа в {names} приняты за величины, но могут быть кодами категорий.</translation>
  </message>
  <message>
   <source>They are amounts</source>
   <extracomment>inference/numeric_kinds</extracomment>
   <translation>Это величины</translation>
  </message>
  <message>
   <source>They are categories</source>
   <extracomment>inference/numeric_kinds</extracomment>
   <translation>Это категории</translation>
  </message>
  <message>
   <source>Rows are named by {names}.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>Названия строк взяты из {names}.</translation>
  </message>
  <message>
   <source>Rows are named by the first column.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>Названия строк взяты из первого столбца.</translation>
  </message>
  <message>
   <source>No column names the rows, so they are numbered.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>Столбца с названиями строк нет, поэтому они пронумерованы.</translation>
  </message>
  <message numerus="yes">
   <source>{names} describes the clusters, and does not shape them.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>
    <numerusform>Столбцы, которые описывают кластеры, но не влияют на них: {names}.</numerusform>
    <numerusform>Столбцы, которые описывают кластеры, но не влияют на них: {names}.</numerusform>
    <numerusform>Столбцы, которые описывают кластеры, но не влияют на них: {names}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{names} holds text or dates, and is carried along but not analysed.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>
    <numerusform>Столбцы с текстом или датами сохраняются, но не анализируются: {names}.</numerusform>
    <numerusform>Столбцы с текстом или датами сохраняются, но не анализируются: {names}.</numerusform>
    <numerusform>Столбцы с текстом или датами сохраняются, но не анализируются: {names}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The {count} like columns from {first} to {last} are analysed; {names} describes the clusters.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>
    <numerusform>Анализируются однотипные столбцы от {first} до {last} (всего {count}); для описания кластеров служат: {names}.</numerusform>
    <numerusform>Анализируются однотипные столбцы от {first} до {last} (всего {count}); для описания кластеров служат: {names}.</numerusform>
    <numerusform>Анализируются однотипные столбцы от {first} до {last} (всего {count}); для описания кластеров служат: {names}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The measurements are analysed; the category {names} describes the clusters.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>
    <numerusform>Анализируются измерения; для описания кластеров служат категории: {names}.</numerusform>
    <numerusform>Анализируются измерения; для описания кластеров служат категории: {names}.</numerusform>
    <numerusform>Анализируются измерения; для описания кластеров служат категории: {names}.</numerusform>
   </translation>
  </message>
  <message>
   <source>Numbers and categories are analysed together.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>Числа и категории анализируются вместе.</translation>
  </message>
  <message numerus="yes">
   <source>{names} tells when, so it describes the clusters and is not analysed.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>
    <numerusform>Части даты описывают кластеры и не анализируются: {names}.</numerusform>
    <numerusform>Части даты описывают кластеры и не анализируются: {names}.</numerusform>
    <numerusform>Части даты описывают кластеры и не анализируются: {names}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{names} looks like an ID or a code, so it is not analysed.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>
    <numerusform>Столбцы, похожие на идентификаторы или коды, не анализируются: {names}.</numerusform>
    <numerusform>Столбцы, похожие на идентификаторы или коды, не анализируются: {names}.</numerusform>
    <numerusform>Столбцы, похожие на идентификаторы или коды, не анализируются: {names}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{names} holds a spreadsheet's day numbers, so it is read as dates and not analysed.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>
    <numerusform>В {names} стоят номера дней из электронной таблицы, поэтому они прочитаны как даты и не анализируются.</numerusform>
    <numerusform>В {names} стоят номера дней из электронной таблицы, поэтому они прочитаны как даты и не анализируются.</numerusform>
    <numerusform>В {names} стоят номера дней из электронной таблицы, поэтому они прочитаны как даты и не анализируются.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{names} tells where, so it is not analysed.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>
    <numerusform>Координаты не анализируются: {names}.</numerusform>
    <numerusform>Координаты не анализируются: {names}.</numerusform>
    <numerusform>Координаты не анализируются: {names}.</numerusform>
   </translation>
  </message>
  <message>
   <source>Let the categories only describe</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>Оставить категории только для описания</translation>
  </message>
  <message numerus="yes">
   <source>{names} comes from the survey tool, so it is not analysed.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>
    <numerusform>Служебные столбцы программы опроса не анализируются: {names}.</numerusform>
    <numerusform>Служебные столбцы программы опроса не анализируются: {names}.</numerusform>
    <numerusform>Служебные столбцы программы опроса не анализируются: {names}.</numerusform>
   </translation>
  </message>
  <message>
   <source>{name} counts how often each combination occurs, so it is the weight.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>Столбец {name} показывает, сколько раз встречается каждое сочетание, поэтому служит весом.</translation>
  </message>
  <message>
   <source>Analyse it</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>Анализировать</translation>
  </message>
  <message>
   <source>Analyse them</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>Анализировать их</translation>
  </message>
  <message numerus="yes">
   <source>{names} looks like a survey weight, so it is not analysed.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>
    <numerusform>Столбцы, похожие на веса опроса, не анализируются: {names}.</numerusform>
    <numerusform>Столбцы, похожие на веса опроса, не анализируются: {names}.</numerusform>
    <numerusform>Столбцы, похожие на веса опроса, не анализируются: {names}.</numerusform>
   </translation>
  </message>
  <message>
   <source>Weight the rows by {name}</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>Взвесить строки по столбцу {name}</translation>
  </message>
  <message>
   <source>Analyse it instead</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>Анализировать его</translation>
  </message>
  <message numerus="yes">
   <source>{names} has a column for each option and one answer in a row, so those were joined.</source>
   <extracomment>inference/single_choice</extracomment>
   <translation>
    <numerusform>В {names} на каждый вариант отведён столбец, а ответ в строке один, поэтому эти столбцы объединены.</numerusform>
    <numerusform>В {names} на каждый вариант отведён столбец, а ответ в строке один, поэтому эти столбцы объединены.</numerusform>
    <numerusform>В {names} на каждый вариант отведён столбец, а ответ в строке один, поэтому эти столбцы объединены.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} row is a preview or a test of the survey, not a response.</source>
   <extracomment>inference/survey_exports</extracomment>
   <translation>
    <numerusform>{n} строка — предпросмотр или проверка опроса, а не ответ.</numerusform>
    <numerusform>{n} строки — предпросмотр или проверка опроса, а не ответы.</numerusform>
    <numerusform>{n} строк — предпросмотр или проверка опроса, а не ответы.</numerusform>
   </translation>
  </message>
  <message>
   <source>Leave them out</source>
   <extracomment>tables/reading</extracomment>
   <translation>Исключить эти строки</translation>
  </message>
  <message>
   <source>{name} is the total of other columns, so it is not analysed.</source>
   <extracomment>inference/totals</extracomment>
   <translation>Столбец {name} — итог других столбцов, поэтому не анализируется.</translation>
  </message>
  <message numerus="yes">
   <source>Row {rows} holds totals of the other rows, and was left out.</source>
   <extracomment>inference/totals</extracomment>
   <translation>
    <numerusform>Строки с итогами других строк исключены: {rows}.</numerusform>
    <numerusform>Строки с итогами других строк исключены: {rows}.</numerusform>
    <numerusform>Строки с итогами других строк исключены: {rows}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Row {rows} is named as a total but is not the sum of other rows, so it is analysed.</source>
   <extracomment>inference/totals</extracomment>
   <translation>
    <numerusform>Строки, названные итогами, но не равные сумме других строк, анализируются: {rows}.</numerusform>
    <numerusform>Строки, названные итогами, но не равные сумме других строк, анализируются: {rows}.</numerusform>
    <numerusform>Строки, названные итогами, но не равные сумме других строк, анализируются: {rows}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Row {rows} is named as a mean but is not the mean of other rows, so it is analysed.</source>
   <extracomment>inference/totals</extracomment>
   <translation>
    <numerusform>Строки, названные средними, но не равные среднему других строк, анализируются: {rows}.</numerusform>
    <numerusform>Строки, названные средними, но не равные среднему других строк, анализируются: {rows}.</numerusform>
    <numerusform>Строки, названные средними, но не равные среднему других строк, анализируются: {rows}.</numerusform>
   </translation>
  </message>
  <message>
   <source>Keep totals</source>
   <extracomment>inference/totals</extracomment>
   <translation>Оставить итоги</translation>
  </message>
  <message>
   <source>The header has {header} fields and the rows have {rows}, so values may stand under the wrong names. Look for a missing name, or a separator inside a name or a number. To read the file as it is, say how many rows its header has.</source>
   <extracomment>inference/uneven_rows</extracomment>
   <translation>Полей в заголовке: {header}, а в строках: {rows}, поэтому значения могут оказаться под чужими названиями. Поищите пропущенное название или разделитель внутри названия или числа. Чтобы прочитать файл как есть, укажите, сколько строк в его заголовке.</translation>
  </message>
  <message>
   <source>The header has {header} fields and the rows have {rows}. Check that the values stand under the right names.</source>
   <extracomment>inference/uneven_rows</extracomment>
   <translation>Полей в заголовке: {header}, а в строках: {rows}. Проверьте, что значения стоят под нужными названиями.</translation>
  </message>
  <message numerus="yes">
   <source>Line {lines} was left out: it does not have the table's {width} fields, so its values may be shifted. Look there for a separator too many or too few.</source>
   <extracomment>inference/uneven_rows</extracomment>
   <translation>
    <numerusform>Строка {lines} исключена: число полей в ней не такое, как в таблице ({width}), поэтому значения могут быть сдвинуты. Поищите лишний или пропущенный разделитель.</numerusform>
    <numerusform>Строки {lines} исключены: число полей в них не такое, как в таблице ({width}), поэтому значения могут быть сдвинуты. Поищите лишний или пропущенный разделитель.</numerusform>
    <numerusform>Строки {lines} исключены: число полей в них не такое, как в таблице ({width}), поэтому значения могут быть сдвинуты. Поищите лишний или пропущенный разделитель.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Line {lines} does not have the table's {width} fields. Its values were put in the columns from the left.</source>
   <extracomment>inference/uneven_rows</extracomment>
   <translation>
    <numerusform>В строке {lines} число полей не такое, как в таблице ({width}). Значения расставлены по столбцам слева направо.</numerusform>
    <numerusform>В строках {lines} число полей не такое, как в таблице ({width}). Значения расставлены по столбцам слева направо.</numerusform>
    <numerusform>В строках {lines} число полей не такое, как в таблице ({width}). Значения расставлены по столбцам слева направо.</numerusform>
   </translation>
  </message>
  <message>
   <source>Leave out uneven rows</source>
   <extracomment>inference/uneven_rows</extracomment>
   <translation>Исключить неровные строки</translation>
  </message>
  <message>
   <source>The header is one field short, as R writes it, so the first column has no name.</source>
   <extracomment>inference/uneven_rows</extracomment>
   <translation>В заголовке на одно поле меньше, как пишет R, поэтому у первого столбца нет названия.</translation>
  </message>
  <message numerus="yes">
   <source>A quotation mark on line {lines} is not closed. The line was read as one row.</source>
   <extracomment>inference/uneven_rows</extracomment>
   <translation>
    <numerusform>Кавычка в строке {lines} не закрыта. Она прочитана как одна строка таблицы.</numerusform>
    <numerusform>Кавычки в строках {lines} не закрыты. Каждая прочитана как одна строка таблицы.</numerusform>
    <numerusform>Кавычки в строках {lines} не закрыты. Каждая прочитана как одна строка таблицы.</numerusform>
   </translation>
  </message>
  <message>
   <source>{line} ({text})</source>
   <extracomment>inference/uneven_rows</extracomment>
   <translation>{line} ({text})</translation>
  </message>
  <message>
   <source>Keep uneven rows</source>
   <extracomment>inference/uneven_rows</extracomment>
   <translation>Оставить неровные строки</translation>
  </message>
  <message numerus="yes">
   <source>{words} counts as no answer in {names}.</source>
   <extracomment>inference/worded_kinds</extracomment>
   <translation>
    <numerusform>Отсутствием ответа в {names} считается: {words}.</numerusform>
    <numerusform>Отсутствием ответа в {names} считаются: {words}.</numerusform>
    <numerusform>Отсутствием ответа в {names} считаются: {words}.</numerusform>
   </translation>
  </message>
  <message>
   <source>The answers in {names} were read as a scale: {pairs}.</source>
   <extracomment>inference/worded_kinds</extracomment>
   <translation>Ответы в {names} прочитаны как шкала: {pairs}.</translation>
  </message>
  <message>
   <source>The answers in {names} were also put in order.</source>
   <extracomment>inference/worded_kinds</extracomment>
   <translation>Ответы в {names} тоже упорядочены.</translation>
  </message>
  <message>
   <source>In {names}, yes counts as 1 and no as 0.</source>
   <extracomment>inference/worded_kinds</extracomment>
   <translation>В {names} «да» считается за 1, а «нет» — за 0.</translation>
  </message>
  <message>
   <source>In {names}, a tick counts as yes and an empty cell as no.</source>
   <extracomment>inference/worded_kinds</extracomment>
   <translation>В {names} отметка означает «да», а пустая ячейка — «нет».</translation>
  </message>
  <message>
   <source>{names} share their answers, whose order is not known, so they are categories.</source>
   <extracomment>tables/like_answers</extracomment>
   <translation>В {names} одни и те же ответы, порядок которых неизвестен, поэтому это категории.</translation>
  </message>
  <message>
   <source>Put them in order</source>
   <extracomment>tables/like_answers</extracomment>
   <translation>Упорядочить</translation>
  </message>
  <message>
   <source>The table is too large: it spans {rows} rows and {columns} columns, and the limit is {most_rows} rows, {most_columns} columns and {most_cells} cells. Delete any stray cells far from the table, or save a part of it.</source>
   <extracomment>tables/limits</extracomment>
   <translation>Таблица слишком велика: строк — {rows}, столбцов — {columns}. Предел: строк — {most_rows}, столбцов — {most_columns}, ячеек — {most_cells}. Удалите лишние ячейки вдали от таблицы или сохраните её часть.</translation>
  </message>
  <message numerus="yes">
   <source>{n} distinct value</source>
   <extracomment>tables/lookup</extracomment>
   <translation>
    <numerusform>{n} уникальное значение</numerusform>
    <numerusform>{n} уникальных значения</numerusform>
    <numerusform>{n} уникальных значений</numerusform>
   </translation>
  </message>
  <message>
   <source>{word} ({n})</source>
   <extracomment>tables/lookup</extracomment>
   <translation>{word} ({n})</translation>
  </message>
  <message>
   <source>Role: {role}</source>
   <extracomment>tables/lookup</extracomment>
   <translation>Роль: {role}</translation>
  </message>
  <message>
   <source>Values: {present}; missing: {missing}</source>
   <extracomment>tables/lookup</extracomment>
   <translation>Значений: {present}; пропусков: {missing}</translation>
  </message>
  <message>
   <source>From {low} to {high}</source>
   <extracomment>tables/lookup</extracomment>
   <translation>От {low} до {high}</translation>
  </message>
  <message>
   <source>Mean {mean}, standard deviation {spread}</source>
   <extracomment>tables/lookup</extracomment>
   <translation>Среднее {mean}, стандартное отклонение {spread}</translation>
  </message>
  <message>
   <source>Counted as missing: {codes}</source>
   <extracomment>tables/lookup</extracomment>
   <translation>Считаются пропусками: {codes}</translation>
  </message>
  <message>
   <source>Counted in a sample of {n} rows</source>
   <extracomment>tables/lookup</extracomment>
   <translation>Подсчитано по выборке (строк: {n})</translation>
  </message>
  <message>
   <source>Commonest: {words}</source>
   <extracomment>tables/lookup</extracomment>
   <translation>Самые частые: {words}</translation>
  </message>
  <message>
   <source>Give the range by its corners, as in B3:H40.</source>
   <extracomment>tables/options</extracomment>
   <translation>Задайте диапазон его углами, например B3:H40.</translation>
  </message>
  <message>
   <source>The separator must be one character, such as ; or a tab.</source>
   <extracomment>tables/options</extracomment>
   <translation>Разделитель должен быть одним символом, например ; или табуляцией.</translation>
  </message>
  <message>
   <source>The decimal mark must be a point or a comma.</source>
   <extracomment>tables/options</extracomment>
   <translation>Десятичный знак должен быть точкой или запятой.</translation>
  </message>
  <message>
   <source>{name} is no known encoding. Try utf-8 or cp1252.</source>
   <extracomment>tables/options</extracomment>
   <translation>Кодировка {name} неизвестна. Попробуйте utf-8 или cp1251.</translation>
  </message>
  <message>
   <source>shares of their row</source>
   <extracomment>preparation/automatic</extracomment>
   <translation>доли своей строки</translation>
  </message>
  <message>
   <source>roots of their shares (Hellinger's transform)</source>
   <extracomment>preparation/automatic</extracomment>
   <translation>корни из долей (преобразование Хеллингера)</translation>
  </message>
  <message>
   <source>square roots, followed by Hellinger's transform</source>
   <extracomment>preparation/automatic</extracomment>
   <translation>квадратные корни с последующим преобразованием Хеллингера</translation>
  </message>
  <message>
   <source>The columns share one scale, so the values were used as they are.</source>
   <extracomment>preparation/automatic</extracomment>
   <translation>У столбцов общая шкала, поэтому значения взяты как есть.</translation>
  </message>
  <message>
   <source>Use the values as they are</source>
   <extracomment>preparation/automatic</extracomment>
   <translation>Взять значения как есть</translation>
  </message>
  <message>
   <source>The columns are on different scales, so each was standardized to count equally.</source>
   <extracomment>preparation/automatic</extracomment>
   <translation>У столбцов разные шкалы, поэтому каждый стандартизован, чтобы их вклад был равным.</translation>
  </message>
  <message>
   <source>Standardize them</source>
   <extracomment>preparation/automatic</extracomment>
   <translation>Стандартизовать</translation>
  </message>
  <message>
   <source>The values are counts or abundances, so each row's composition decides, not its total: they became {steps}.</source>
   <extracomment>preparation/automatic</extracomment>
   <translation>Значения — это численности или обилия, поэтому решает состав строки, а не её сумма: они заменены на {steps}.</translation>
  </message>
  <message>
   <source>The columns are on different scales, so the numbers were standardized, and each yes/no column was scaled to count as much at most.</source>
   <extracomment>preparation/automatic</extracomment>
   <translation>У столбцов разные шкалы, поэтому числа стандартизованы, а каждый столбец «да/нет» приведён к весу не больше, чем у них.</translation>
  </message>
  <message>
   <source>Row and column levels made up {share:.0%} of the variation, so they were removed (double-centring) to show the pattern.</source>
   <extracomment>preparation/automatic</extracomment>
   <translation>На уровни строк и столбцов приходилось {share:.0%} разброса, поэтому они убраны (двойное центрирование), чтобы выявить структуру.</translation>
  </message>
  <message>
   <source>The preparation “{name}” acts on numbers, and only categories are analysed. Choose Automatic.</source>
   <extracomment>preparation/learning</extracomment>
   <translation>Подготовка «{name}» действует на числа, а анализируются только категории. Выберите «Автоматически».</translation>
  </message>
  <message>
   <source>The preparation “{name}” needs values of 0 or more, and the table has negative ones. Choose another preparation.</source>
   <extracomment>preparation/learning</extracomment>
   <translation>Для подготовки «{name}» нужны значения не меньше 0, а в таблице есть отрицательные. Выберите другую подготовку.</translation>
  </message>
  <message>
   <source>{word} is no step of a preparation. Use auto or none alone, or join some of these with +: {steps}.</source>
   <extracomment>preparation/steps</extracomment>
   <translation>{word} — не шаг подготовки. Укажите только auto или none либо соедините знаком + некоторые из этих: {steps}.</translation>
  </message>
  <message>
   <source>The centred log-ratio takes its own logarithm of the values as they are. Leave out the step for the values.</source>
   <extracomment>preparation/steps</extracomment>
   <translation>Центрированное лог-отношение само логарифмирует исходные значения. Уберите шаг для значений.</translation>
  </message>
  <message>
   <source>Shares need values of 0 or more, and this logarithm gives negative ones. Use log(1 + x) or the square root before them.</source>
   <extracomment>preparation/steps</extracomment>
   <translation>Для долей нужны значения от 0, а этот логарифм даёт отрицательные. Возьмите перед ними log(1 + x) или квадратный корень.</translation>
  </message>
  <message>
   <source>The steps act on values, then rows, then columns. Write {steps}.</source>
   <extracomment>preparation/steps</extracomment>
   <translation>Шаги действуют на значения, затем на строки, затем на столбцы. Напишите {steps}.</translation>
  </message>
  <message>
   <source>The steps {first} and {second} cannot be combined: there is one step each for values, rows and columns. Keep one of the two.</source>
   <extracomment>preparation/steps</extracomment>
   <translation>Шаги {first} и {second} не сочетаются: для значений, строк и столбцов берётся по одному шагу. Оставьте один из двух.</translation>
  </message>
  <message>
   <source>The values were used as they are.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Значения взяты как есть.</translation>
  </message>
  <message>
   <source>Values as they are</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Значения как есть</translation>
  </message>
  <message>
   <source>Standardize columns</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Стандартизация столбцов</translation>
  </message>
  <message>
   <source>Double-centre</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Двойное центрирование</translation>
  </message>
  <message>
   <source>Counts (root, Hellinger)</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Численности (корень, Хеллингер)</translation>
  </message>
  <message>
   <source>Compositions (log-ratio)</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Составы (лог-отношение)</translation>
  </message>
  <message>
   <source>Concentrations (log, standardize)</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Концентрации (логарифм, стандартизация)</translation>
  </message>
  <message>
   <source>Logarithm, log(1 + x)</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Логарифм, log(1 + x)</translation>
  </message>
  <message>
   <source>Logarithm, in any unit</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Логарифм, в любых единицах</translation>
  </message>
  <message>
   <source>Square root</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Квадратный корень</translation>
  </message>
  <message>
   <source>Root or logarithm where skewed</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Корень или логарифм при асимметрии</translation>
  </message>
  <message>
   <source>Ranks</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Ранги</translation>
  </message>
  <message>
   <source>Presence or absence</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Наличие или отсутствие</translation>
  </message>
  <message>
   <source>Shares of each row</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Доли в каждой строке</translation>
  </message>
  <message>
   <source>Hellinger (root of the shares)</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Хеллингер (корень из долей)</translation>
  </message>
  <message>
   <source>Centre rows</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Центрирование строк</translation>
  </message>
  <message>
   <source>Standardize rows</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Стандартизация строк</translation>
  </message>
  <message>
   <source>Centre columns</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Центрирование столбцов</translation>
  </message>
  <message>
   <source>Balance numbers and yes/no</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Уравновесить числа и «да/нет»</translation>
  </message>
  <message>
   <source>Scale columns to 0–1</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Столбцы в шкалу 0–1</translation>
  </message>
  <message>
   <source>Each value x was replaced by log(1 + x).</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Каждое значение x заменено на log(1 + x).</translation>
  </message>
  <message>
   <source>Each column was replaced by its logarithm, in a form that does not depend on its unit.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Каждый столбец заменён логарифмом в форме, не зависящей от единиц измерения.</translation>
  </message>
  <message>
   <source>Each value was replaced by its square root.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Каждое значение заменено квадратным корнем.</translation>
  </message>
  <message>
   <source>Skewed columns were replaced by their square root or logarithm.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Асимметричные столбцы заменены квадратным корнем или логарифмом.</translation>
  </message>
  <message>
   <source>Each value was replaced by its rank in its column, from 0 to 1.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Каждое значение заменено его рангом в столбце, от 0 до 1.</translation>
  </message>
  <message>
   <source>Each value other than 0 was replaced by 1.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Каждое значение, кроме 0, заменено на 1.</translation>
  </message>
  <message>
   <source>Each value was divided by its row's total.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Каждое значение разделено на сумму своей строки.</translation>
  </message>
  <message>
   <source>Each value became the square root of its share of its row's total (Hellinger's transform).</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Каждое значение заменено корнем из его доли в сумме строки (преобразование Хеллингера).</translation>
  </message>
  <message>
   <source>Each row became its centred log-ratios, with any 0 taken as 65% of its column's least amount.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Каждая строка заменена центрированными лог-отношениями; 0 принят за 65 % наименьшего количества в столбце.</translation>
  </message>
  <message>
   <source>Each row's mean was removed.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Из каждой строки вычтено её среднее.</translation>
  </message>
  <message>
   <source>Each row was standardized to mean 0 and standard deviation 1.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Каждая строка стандартизована: среднее 0, стандартное отклонение 1.</translation>
  </message>
  <message>
   <source>Each column's mean was removed.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Из каждого столбца вычтено его среднее.</translation>
  </message>
  <message>
   <source>Each column was standardized to mean 0 and standard deviation 1.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Каждый столбец стандартизован: среднее 0, стандартное отклонение 1.</translation>
  </message>
  <message>
   <source>Columns were standardized, but a yes/no column counts less where one answer is rare.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Столбцы стандартизованы, но столбец «да/нет» весит меньше, если один из ответов редок.</translation>
  </message>
  <message>
   <source>Each column was scaled to run from 0 to 1.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Каждый столбец приведён к шкале от 0 до 1.</translation>
  </message>
  <message>
   <source>{first} + {second}</source>
   <extracomment>preparation/wording</extracomment>
   <translation>{first} + {second}</translation>
  </message>
  <message>
   <source>Row and column means were removed (double-centring).</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Вычтены средние строк и столбцов (двойное центрирование).</translation>
  </message>
  <message numerus="yes">
   <source>{names} is skewed, so its logarithm was taken.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>
    <numerusform>Из-за асимметрии взят логарифм от {names}.</numerusform>
    <numerusform>Из-за асимметрии взят логарифм от {names}.</numerusform>
    <numerusform>Из-за асимметрии взят логарифм от {names}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{names} is skewed, so its square root was taken.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>
    <numerusform>Из-за асимметрии взят квадратный корень из {names}.</numerusform>
    <numerusform>Из-за асимметрии взят квадратный корень из {names}.</numerusform>
    <numerusform>Из-за асимметрии взят квадратный корень из {names}.</numerusform>
   </translation>
  </message>
  <message>
   <source>Each category was coded by its levels, and scaled to count as one column.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Каждая категория закодирована по уровням и приведена к весу одного столбца.</translation>
  </message>
  <message>
   <source>Each category was coded by its levels, as 0 or 1.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Каждая категория закодирована по уровням как 0 или 1.</translation>
  </message>
  <message>
   <source>The rare levels of {names} were pooled as one.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Редкие уровни в {names} объединены в один.</translation>
  </message>
  <message>
   <source>No column is a skewed amount.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Асимметричных величин среди столбцов нет.</translation>
  </message>
  <message>
   <source>The file is empty: it holds no data. Choose a file that has a table in it.</source>
   <extracomment>tables/reading</extracomment>
   <translation>Файл пуст: в нём нет данных. Выберите файл с таблицей.</translation>
  </message>
  <message>
   <source>The table has no numbers or categories to analyse, only names or free text. Choose a table with numbers or with answers that recur, or check its separator and decimal mark.</source>
   <extracomment>tables/reading</extracomment>
   <translation>В таблице нет чисел или категорий для анализа, только названия или свободный текст. Выберите таблицу с числами или повторяющимися ответами либо проверьте разделитель и десятичный знак.</translation>
  </message>
  <message>
   <source>There is no sheet named {name}. Choose one of {names}.</source>
   <extracomment>tables/reading</extracomment>
   <translation>Листа {name} нет. Выберите один из следующих: {names}.</translation>
  </message>
  <message>
   <source>The table comes from the sheet {name}; the file also has {others}.</source>
   <extracomment>tables/reading</extracomment>
   <translation>Таблица взята с листа {name}; в файле есть также {others}.</translation>
  </message>
  <message numerus="yes">
   <source>The table is in {area}; {n} line of titles or notes was skipped.</source>
   <extracomment>tables/reading</extracomment>
   <translation>
    <numerusform>Таблица находится в {area}; пропущена {n} строка с названиями или примечаниями.</numerusform>
    <numerusform>Таблица находится в {area}; пропущены {n} строки с названиями или примечаниями.</numerusform>
    <numerusform>Таблица находится в {area}; пропущено {n} строк с названиями или примечаниями.</numerusform>
   </translation>
  </message>
  <message>
   <source>The numbers in {area} stand apart from the table, and were not read.</source>
   <extracomment>tables/reading</extracomment>
   <translation>Числа в {area} стоят отдельно от таблицы и не прочитаны.</translation>
  </message>
  <message>
   <source>Formulas without stored values were read as empty: {cells}. Open the workbook in Excel or LibreOffice and save it, so that they are calculated.</source>
   <extracomment>tables/reading</extracomment>
   <translation>Формулы без сохранённых значений прочитаны как пустые ячейки: {cells}. Откройте книгу в Excel или LibreOffice и сохраните её, чтобы они были вычислены.</translation>
  </message>
  <message numerus="yes">
   <source>{n} row that is hidden or filtered out in the workbook was read too ({rows}).</source>
   <extracomment>tables/reading</extracomment>
   <translation>
    <numerusform>Прочитана также {n} строка, скрытая или отфильтрованная в книге ({rows}).</numerusform>
    <numerusform>Прочитаны также {n} строки, скрытые или отфильтрованные в книге ({rows}).</numerusform>
    <numerusform>Прочитано также {n} строк, скрытых или отфильтрованных в книге ({rows}).</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The hidden column {columns} was read too.</source>
   <extracomment>tables/reading</extracomment>
   <translation>
    <numerusform>Скрытые столбцы тоже прочитаны: {columns}.</numerusform>
    <numerusform>Скрытые столбцы тоже прочитаны: {columns}.</numerusform>
    <numerusform>Скрытые столбцы тоже прочитаны: {columns}.</numerusform>
   </translation>
  </message>
  <message>
   <source>The table's formulas, such as the one in {cell}, were never calculated and have no stored values. Open the workbook in Excel and save it, or in LibreOffice press Ctrl+Shift+F9 and save.</source>
   <extracomment>tables/reading</extracomment>
   <translation>Формулы таблицы, например в {cell}, ни разу не вычислялись, и у них нет сохранённых значений. Откройте книгу в Excel и сохраните её или в LibreOffice нажмите Ctrl+Shift+F9 и сохраните.</translation>
  </message>
  <message>
   <source>Read those instead</source>
   <extracomment>tables/reading</extracomment>
   <translation>Прочитать их вместо таблицы</translation>
  </message>
  <message>
   <source>There is no header, so the columns are named by their letters.</source>
   <extracomment>tables/reading</extracomment>
   <translation>Заголовка нет, поэтому столбцы названы буквами.</translation>
  </message>
  <message numerus="yes">
   <source>There is no column {names}.</source>
   <extracomment>tables/replay</extracomment>
   <translation>
    <numerusform>Нет столбцов: {names}.</numerusform>
    <numerusform>Нет столбцов: {names}.</numerusform>
    <numerusform>Нет столбцов: {names}.</numerusform>
   </translation>
  </message>
  <message>
   <source>{action}: {cause}</source>
   <extracomment>tables/replay</extracomment>
   <translation>{action}: {cause}</translation>
  </message>
 </context>
</TS>
