<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>FuzzyDesk</name>
  <message>
   <source>Cluster</source>
   <extracomment>views/profiles</extracomment>
   <translation>Clúster</translation>
  </message>
  <message>
   <source>A value of type {kind} names no file. Give a path or, for a table, a DataFrame.</source>
   <extracomment>fuzzydesk/analysis</extracomment>
   <translation>Un valor de tipo {kind} no designa un archivo. Indique una ruta o, para una tabla, un DataFrame.</translation>
  </message>
  <message>
   <source>{name} has no result. Open it, press Run and save it.</source>
   <extracomment>cli/assign</extracomment>
   <translation>{name} no tiene ningún resultado. Ábralo, presione «Ejecutar» y guárdelo.</translation>
  </message>
  <message>
   <source>Cluster {cluster}: from {before:.1%} to {after:.1%} ({p})</source>
   <extracomment>cli/assign</extracomment>
   <translation>Clúster {cluster}: de {before:.1%} a {after:.1%} ({p})</translation>
  </message>
  <message>
   <source>Warning: {text}</source>
   <extracomment>cli/console</extracomment>
   <translation>Advertencia: {text}</translation>
  </message>
  <message>
   <source>{name} was written.</source>
   <extracomment>commands/saving</extracomment>
   <translation>Se guardó {name}.</translation>
  </message>
  <message numerus="yes">
   <source>You asked for {count} column clusters, but the table has only {n} column with values. Ask for fewer clusters.</source>
   <extracomment>core/checks</extracomment>
   <translation>
    <numerusform>Pidió {count} clústeres de columnas, pero la tabla solo tiene {n} columna con valores. Pida menos clústeres.</numerusform>
    <numerusform>Pidió {count} clústeres de columnas, pero la tabla solo tiene {n} columnas con valores. Pida menos clústeres.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>You asked for {count} row clusters, but the table has only {n} distinct row; the others are copies. Ask for fewer clusters.</source>
   <extracomment>core/checks</extracomment>
   <translation>
    <numerusform>Pidió {count} clústeres de filas, pero la tabla solo tiene {n} fila distinta; las demás son copias. Pida menos clústeres.</numerusform>
    <numerusform>Pidió {count} clústeres de filas, pero la tabla solo tiene {n} filas distintas; las demás son copias. Pida menos clústeres.</numerusform>
   </translation>
  </message>
  <message>
   <source>{value} cannot be a number of clusters. Use auto, or a whole number from 1 up.</source>
   <extracomment>core/checks</extracomment>
   <translation>{value} no puede ser un número de clústeres. Use auto o un entero a partir de 1.</translation>
  </message>
  <message numerus="yes">
   <source>You asked for {count} row clusters, but the table has only {n} row with values. Ask for fewer clusters.</source>
   <extracomment>core/checks</extracomment>
   <translation>
    <numerusform>Pidió {count} clústeres de filas, pero la tabla solo tiene {n} fila con valores. Pida menos clústeres.</numerusform>
    <numerusform>Pidió {count} clústeres de filas, pero la tabla solo tiene {n} filas con valores. Pida menos clústeres.</numerusform>
   </translation>
  </message>
  <message>
   <source>{value} cannot be a fuzzifier. Use auto, or a number from 1 to {most}.</source>
   <extracomment>core/checks</extracomment>
   <translation>{value} no puede ser un exponente difuso. Use auto o un número de 1 a {most}.</translation>
  </message>
  <message>
   <source>{value} cannot be {name}. Use a positive number.</source>
   <extracomment>core/checks</extracomment>
   <translation>{value} no es un valor válido para {name}. Use un número positivo.</translation>
  </message>
  <message>
   <source>Every value in the table is the same, so there is nothing to cluster. Choose a table whose values differ.</source>
   <extracomment>core/intake</extracomment>
   <translation>Todos los valores de la tabla son iguales, así que no hay nada que agrupar. Elija una tabla con valores distintos.</translation>
  </message>
  <message>
   <source>Every row of the table is the same (its columns are constant), so there is nothing to cluster. Choose a table whose rows differ.</source>
   <extracomment>core/intake</extracomment>
   <translation>Todas las filas de la tabla son iguales (sus columnas son constantes), así que no hay nada que agrupar. Elija una tabla con filas distintas.</translation>
  </message>
  <message>
   <source>There are no numbers to analyse. Choose a table that has some.</source>
   <extracomment>core/intake</extracomment>
   <translation>No hay números que analizar. Elija una tabla que los tenga.</translation>
  </message>
  <message>
   <source>The table holds an infinite value. Use finite numbers, or leave the cell empty.</source>
   <extracomment>core/intake</extracomment>
   <translation>La tabla contiene un valor infinito. Use números finitos o deje la celda vacía.</translation>
  </message>
  <message>
   <source>Give one weight for each of the {n} rows.</source>
   <extracomment>core/intake</extracomment>
   <translation>Indique un peso para cada fila ({n} en total).</translation>
  </message>
  <message>
   <source>A weight is negative or not a number. Use weights of 0 or more.</source>
   <extracomment>core/intake</extracomment>
   <translation>Un peso es negativo o no es un número. Use pesos de 0 o más.</translation>
  </message>
  <message>
   <source>Every weight is zero. Give some rows a weight above zero.</source>
   <extracomment>core/intake</extracomment>
   <translation>Todos los pesos son cero. Dé a algunas filas un peso mayor que cero.</translation>
  </message>
  <message>
   <source>At this threshold the table splits into more than {count} clusters. Raise the threshold, or leave it automatic.</source>
   <extracomment>hierarchy/classic</extracomment>
   <translation>Con este umbral, la tabla se divide en más de {count} clústeres. Suba el umbral o déjelo en automático.</translation>
  </message>
  <message>
   <source>This cluster's members do not make {parts} parts. Ask for fewer.</source>
   <extracomment>hierarchy/editing</extracomment>
   <translation>Los miembros de este clúster no dan para {parts} partes. Pida menos.</translation>
  </message>
  <message>
   <source>This cluster cannot be split: it has no two members that differ.</source>
   <extracomment>hierarchy/editing</extracomment>
   <translation>Este clúster no se puede dividir: no tiene dos miembros distintos.</translation>
  </message>
  <message>
   <source>The mode must be rows, columns or both.</source>
   <extracomment>selection/hierarchy</extracomment>
   <translation>El modo debe ser rows, columns o both.</translation>
  </message>
  <message>
   <source>{value} cannot be a threshold. Use auto, or a number from 0 to 1.</source>
   <extracomment>selection/hierarchy</extracomment>
   <translation>{value} no puede ser un umbral. Use auto o un número de 0 a 1.</translation>
  </message>
  <message>
   <source>X must be a table of finite numbers, with NaN for missing cells. {detail}</source>
   <extracomment>estimators/base</extracomment>
   <translation>X debe ser una tabla de números finitos, con NaN en las celdas faltantes. {detail}</translation>
  </message>
  <message>
   <source>sample_weight must hold one number for each row.</source>
   <extracomment>estimators/base</extracomment>
   <translation>sample_weight debe contener un número por fila.</translation>
  </message>
  <message>
   <source>random_state must be a whole number from 0 up.</source>
   <extracomment>estimators/base</extracomment>
   <translation>random_state debe ser un entero a partir de 0.</translation>
  </message>
  <message>
   <source>{value} cannot be {name}. Use one of {choices}.</source>
   <extracomment>study/arguments</extracomment>
   <translation>{value} no es un valor válido para {name}. Los valores posibles son {choices}.</translation>
  </message>
  <message>
   <source>The algorithm must be one of {names}.</source>
   <extracomment>estimators/two_mode</extracomment>
   <translation>El algoritmo debe ser uno de estos: {names}.</translation>
  </message>
  <message>
   <source>Choosing the clusters for {name}</source>
   <extracomment>choose/figure</extracomment>
   <translation>Elección de los clústeres de {name}</translation>
  </message>
  <message>
   <source>{name}: {value}</source>
   <extracomment>methods/options</extracomment>
   <translation>{name}: {value}</translation>
  </message>
  <message>
   <source>higher is better</source>
   <extracomment>choose/figure</extracomment>
   <translation>más alto es mejor</translation>
  </message>
  <message>
   <source>lower is better</source>
   <extracomment>choose/figure</extracomment>
   <translation>más bajo es mejor</translation>
  </message>
  <message>
   <source>From a quick search on a sample of {n} rows.</source>
   <extracomment>choose/figure</extracomment>
   <translation>Según una búsqueda rápida en una muestra de {n} filas.</translation>
  </message>
  <message>
   <source>From pairs in a sample of {n} rows.</source>
   <extracomment>choose/figure</extracomment>
   <translation>Según los pares de una muestra de {n} filas.</translation>
  </message>
  <message>
   <source>Number of clusters</source>
   <extracomment>listings/solutions</extracomment>
   <translation>Número de clústeres</translation>
  </message>
  <message>
   <source>recommended</source>
   <extracomment>listings/checks</extracomment>
   <translation>recomendado</translation>
  </message>
  <message>
   <source>this result</source>
   <extracomment>listings/solutions</extracomment>
   <translation>este resultado</translation>
  </message>
  <message>
   <source>VAF</source>
   <extracomment>listings/solutions</extracomment>
   <translation>VAF</translation>
  </message>
  <message>
   <source>Fuzzy VAF</source>
   <extracomment>listings/checks</extracomment>
   <translation>VAF difusa</translation>
  </message>
  <message>
   <source>Mean membership</source>
   <extracomment>listings/checks</extracomment>
   <translation>Pertenencia media</translation>
  </message>
  <message>
   <source>Fuzziness (fuzzifier s)</source>
   <extracomment>wording/record</extracomment>
   <translation>Difusidad (exponente s)</translation>
  </message>
  <message>
   <source>Column clusters</source>
   <extracomment>wording/record</extracomment>
   <translation>Clústeres de columnas</translation>
  </message>
  <message>
   <source>Row clusters</source>
   <extracomment>wording/record</extracomment>
   <translation>Clústeres de filas</translation>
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
   <translation>Efecto de otra difusidad</translation>
  </message>
  <message>
   <source>Other sizes have not been tried yet.</source>
   <extracomment>views/choose</extracomment>
   <translation>Aún no se han probado otros tamaños.</translation>
  </message>
  <message>
   <source>collapsed</source>
   <extracomment>views/choose</extracomment>
   <translation>colapsado</translation>
  </message>
  <message>
   <source>Solutions side by side for {name}</source>
   <extracomment>choose/solutions</extracomment>
   <translation>Soluciones comparadas para {name}</translation>
  </message>
  <message>
   <source>Ribbons show where the rows go. ✓ stable, ? doubtful and ✕ unstable tell how well a cluster is found again in resamples (overlap, from 0 to 1).</source>
   <extracomment>choose/solutions</extracomment>
   <translation>Las cintas muestran adónde van las filas. ✓ estable, ? dudoso y ✕ inestable indican cuánto se repite un clúster en las remuestras (coincidencia, de 0 a 1).</translation>
  </message>
  <message>
   <source>{vaf:.0%} explained</source>
   <extracomment>choose/solutions</extracomment>
   <translation>{vaf:.0%} explicado</translation>
  </message>
  <message>
   <source>doubtful</source>
   <extracomment>wording/stability</extracomment>
   <translation>dudoso</translation>
  </message>
  <message>
   <source>Seconds</source>
   <extracomment>listings/checks</extracomment>
   <translation>Segundos</translation>
  </message>
  <message>
   <source>Agreement (ARI)</source>
   <extracomment>listings/checks</extracomment>
   <translation>Concordancia (ARI)</translation>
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
   <translation>VAF alcanzada, %</translation>
  </message>
  <message>
   <source>This result against result #{number}</source>
   <extracomment>compare/difference</extracomment>
   <translation>Este resultado frente al n.º {number}</translation>
  </message>
  <message numerus="yes">
   <source>{n} row moved; the outlined cells stayed.</source>
   <extracomment>compare/difference</extracomment>
   <translation>
    <numerusform>{n} fila cambió de clúster; las celdas recuadradas son las que no cambiaron.</numerusform>
    <numerusform>{n} filas cambiaron de clúster; las celdas recuadradas son las que no cambiaron.</numerusform>
   </translation>
  </message>
  <message>
   <source>Agreement (adjusted Rand index) is {agreement:.2f}, where 1 is identical and 0 is chance.</source>
   <extracomment>compare/difference</extracomment>
   <translation>La concordancia (índice de Rand ajustado) es {agreement:.2f}, donde 1 es idéntico y 0 es azar.</translation>
  </message>
  <message numerus="yes">
   <source>Clusters were only merged: {n} row moved with its whole cluster, into an outlined one.</source>
   <extracomment>compare/difference</extracomment>
   <translation>
    <numerusform>Los clústeres solo se fusionaron: {n} fila pasó, con todo su clúster, a uno recuadrado.</numerusform>
    <numerusform>Los clústeres solo se fusionaron: {n} filas pasaron, con todo su clúster, a los recuadrados.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Clusters were only split: {n} row left an outlined cluster for a new one.</source>
   <extracomment>compare/difference</extracomment>
   <translation>
    <numerusform>Los clústeres solo se dividieron: {n} fila pasó de uno recuadrado a uno nuevo.</numerusform>
    <numerusform>Los clústeres solo se dividieron: {n} filas pasaron de los recuadrados a otros nuevos.</numerusform>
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
   <translation>Clústeres del resultado n.º {number}</translation>
  </message>
  <message>
   <source>This result</source>
   <extracomment>compare/difference</extracomment>
   <translation>Este resultado</translation>
  </message>
  <message>
   <source>Curves of the clusters in {name}</source>
   <extracomment>curves/figure</extracomment>
   <translation>Curvas de los clústeres de {name}</translation>
  </message>
  <message>
   <source>Membership</source>
   <extracomment>grid/model</extracomment>
   <translation>Pertenencia</translation>
  </message>
  <message>
   <source>The thick line is the mean; the dashed one, that of all rows.</source>
   <extracomment>curves/figure</extracomment>
   <translation>La línea gruesa es la media; la discontinua, la de todas las filas.</translation>
  </message>
  <message>
   <source>{value:,.10g}</source>
   <extracomment>toolkit/axes</extracomment>
   <translation>{value:,.10g}</translation>
  </message>
  <message>
   <source>Up to {count} curves are drawn in a panel.</source>
   <extracomment>curves/figure</extracomment>
   <translation>Se dibujan hasta {count} curvas por panel.</translation>
  </message>
  <message>
   <source>Clusters {first} to {last}</source>
   <extracomment>curves/figure</extracomment>
   <translation>Clústeres {first} a {last}</translation>
  </message>
  <message>
   <source>{verdict} ({score:.2f})</source>
   <extracomment>profiles/table</extracomment>
   <translation>{verdict} ({score:.2f})</translation>
  </message>
  <message>
   <source>The misfit at each step: lower is better, and level means settled.</source>
   <extracomment>descent/figure</extracomment>
   <translation>El desajuste en cada paso: menos es mejor; si se nivela, ya convergió.</translation>
  </message>
  <message>
   <source>more clusters</source>
   <extracomment>descent/figure</extracomment>
   <translation>más clústeres</translation>
  </message>
  <message>
   <source>search</source>
   <extracomment>descent/figure</extracomment>
   <translation>búsqueda</translation>
  </message>
  <message>
   <source>splits</source>
   <extracomment>descent/figure</extracomment>
   <translation>divisiones</translation>
  </message>
  <message>
   <source>fuzzy descent</source>
   <extracomment>descent/figure</extracomment>
   <translation>descenso difuso</translation>
  </message>
  <message>
   <source>Descent of the criterion for {name}</source>
   <extracomment>descent/figure</extracomment>
   <translation>Descenso del criterio en {name}</translation>
  </message>
  <message>
   <source>Step</source>
   <extracomment>descent/figure</extracomment>
   <translation>Paso</translation>
  </message>
  <message>
   <source>Misfit (criterion)</source>
   <extracomment>descent/figure</extracomment>
   <translation>Desajuste (criterio)</translation>
  </message>
  <message numerus="yes">
   <source>{n} row lacks a value, and is not drawn.</source>
   <extracomment>map/figure</extracomment>
   <translation>
    <numerusform>A {n} fila le falta un valor y no se dibuja.</numerusform>
    <numerusform>A {n} filas les falta un valor y no se dibujan.</numerusform>
   </translation>
  </message>
  <message>
   <source>A sample of {n} rows is drawn.</source>
   <extracomment>panels/banner</extracomment>
   <translation>Se dibuja una muestra de {n} filas.</translation>
  </message>
  <message>
   <source>Too many rows are marked to name them all.</source>
   <extracomment>map/figure</extracomment>
   <translation>Hay demasiadas filas marcadas para nombrarlas todas.</translation>
  </message>
  <message>
   <source>Map of the rows of {name}</source>
   <extracomment>map/planes</extracomment>
   <translation>Mapa de las filas de {name}</translation>
  </message>
  <message>
   <source>{up} against {across} in {name}</source>
   <extracomment>map/planes</extracomment>
   <translation>{up} frente a {across} en {name}</translation>
  </message>
  <message>
   <source>The rows of {name} at their coordinates</source>
   <extracomment>map/planes</extracomment>
   <translation>Las filas de {name} en sus coordenadas</translation>
  </message>
  <message>
   <source>Component {number} ({share:.0%} of the variance; most like {name})</source>
   <extracomment>map/planes</extracomment>
   <translation>Componente {number} ({share:.0%} de la varianza; más afín a {name})</translation>
  </message>
  <message>
   <source>Component {number} ({share:.0%} of the variance)</source>
   <extracomment>map/planes</extracomment>
   <translation>Componente {number} ({share:.0%} de la varianza)</translation>
  </message>
  <message>
   <source>{degrees}°W</source>
   <extracomment>map/planes</extracomment>
   <translation>{degrees}°O</translation>
  </message>
  <message>
   <source>{degrees}°E</source>
   <extracomment>map/planes</extracomment>
   <translation>{degrees}°E</translation>
  </message>
  <message>
   <source>{degrees}°S</source>
   <extracomment>map/planes</extracomment>
   <translation>{degrees}°S</translation>
  </message>
  <message>
   <source>{degrees}°N</source>
   <extracomment>map/planes</extracomment>
   <translation>{degrees}°N</translation>
  </message>
  <message>
   <source>{name} (points spread slightly)</source>
   <extracomment>map/planes</extracomment>
   <translation>{name} (puntos algo separados)</translation>
  </message>
  <message>
   <source>Membership in cluster {cluster}</source>
   <extracomment>views/map_appearance</extracomment>
   <translation>Pertenencia al clúster {cluster}</translation>
  </message>
  <message>
   <source>hollow: borderline</source>
   <extracomment>map/points</extracomment>
   <translation>hueco: limítrofe</translation>
  </message>
  <message>
   <source>missing</source>
   <extracomment>dialogs/recode</extracomment>
   <translation>faltante</translation>
  </message>
  <message>
   <source>Answer</source>
   <extracomment>matrix/colouring</extracomment>
   <translation>Respuesta</translation>
  </message>
  <message>
   <source>Mean answer</source>
   <extracomment>matrix/colouring</extracomment>
   <translation>Respuesta media</translation>
  </message>
  <message>
   <source>lowest</source>
   <extracomment>matrix/colouring</extracomment>
   <translation>la más baja</translation>
  </message>
  <message>
   <source>middle</source>
   <extracomment>matrix/colouring</extracomment>
   <translation>intermedia</translation>
  </message>
  <message>
   <source>highest</source>
   <extracomment>matrix/colouring</extracomment>
   <translation>la más alta</translation>
  </message>
  <message>
   <source>Presence less its fitted share</source>
   <extracomment>matrix/colouring</extracomment>
   <translation>Presencia menos su proporción ajustada</translation>
  </message>
  <message>
   <source>Share of rows</source>
   <extracomment>matrix/colouring</extracomment>
   <translation>Proporción de filas</translation>
  </message>
  <message>
   <source>absent, or no</source>
   <extracomment>matrix/colouring</extracomment>
   <translation>ausente, o no</translation>
  </message>
  <message>
   <source>present, or yes</source>
   <extracomment>matrix/colouring</extracomment>
   <translation>presente, o sí</translation>
  </message>
  <message>
   <source>{name}, reordered by cluster</source>
   <extracomment>matrix/figure</extracomment>
   <translation>{name}, en orden de clúster</translation>
  </message>
  <message>
   <source>Data as analysed</source>
   <extracomment>matrix/layers</extracomment>
   <translation>Datos analizados</translation>
  </message>
  <message>
   <source>Original values</source>
   <extracomment>matrix/layers</extracomment>
   <translation>Valores originales</translation>
  </message>
  <message>
   <source>Block means</source>
   <extracomment>matrix/layers</extracomment>
   <translation>Medias de bloque</translation>
  </message>
  <message>
   <source>Prototypes (fuzzy means)</source>
   <extracomment>matrix/layers</extracomment>
   <translation>Prototipos</translation>
  </message>
  <message>
   <source>Fitted values</source>
   <extracomment>matrix/layers</extracomment>
   <translation>Valores ajustados</translation>
  </message>
  <message>
   <source>Residuals</source>
   <extracomment>matrix/layers</extracomment>
   <translation>Residuos</translation>
  </message>
  <message>
   <source>Standard deviations from the column's mean (z-score)</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>Desviaciones estándar respecto a la media de la columna (z)</translation>
  </message>
  <message>
   <source>log(1 + value)</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>log(1 + valor)</translation>
  </message>
  <message>
   <source>Logarithm of the value</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>Logaritmo del valor</translation>
  </message>
  <message>
   <source>Square root of the value</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>Raíz cuadrada del valor</translation>
  </message>
  <message>
   <source>Value, or its root or logarithm where skewed</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>Valor, o su raíz o logaritmo si hay asimetría</translation>
  </message>
  <message>
   <source>Rank in the column, from 0 to 1</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>Rango en la columna, de 0 a 1</translation>
  </message>
  <message>
   <source>Presence (1) or absence (0)</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>Presencia (1) o ausencia (0)</translation>
  </message>
  <message>
   <source>Share of the row's total</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>Proporción del total de la fila</translation>
  </message>
  <message>
   <source>Root of the share of the row's total (Hellinger)</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>Raíz de la proporción del total de la fila (Hellinger)</translation>
  </message>
  <message>
   <source>Centred log-ratio</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Log-cociente centrado</translation>
  </message>
  <message>
   <source>Difference from the row's mean</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>Diferencia con la media de la fila</translation>
  </message>
  <message>
   <source>Standard deviations from the row's mean (z-score)</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>Desviaciones estándar respecto a la media de la fila (z)</translation>
  </message>
  <message>
   <source>Difference from the column's mean</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>Diferencia con la media de la columna</translation>
  </message>
  <message>
   <source>Place in the column's range, from 0 to 1</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>Posición en el recorrido de la columna, de 0 a 1</translation>
  </message>
  <message>
   <source>taking logarithms</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>tomar logaritmos</translation>
  </message>
  <message>
   <source>taking square roots</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>tomar raíces cuadradas</translation>
  </message>
  <message>
   <source>reducing skew</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>reducir la asimetría</translation>
  </message>
  <message>
   <source>ranking</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>pasar a rangos</translation>
  </message>
  <message>
   <source>reducing to presence</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>reducir a presencia</translation>
  </message>
  <message>
   <source>taking row shares</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>tomar proporciones por fila</translation>
  </message>
  <message>
   <source>Hellinger's transform</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>la transformación de Hellinger</translation>
  </message>
  <message>
   <source>taking log-ratios</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>tomar log-cocientes</translation>
  </message>
  <message>
   <source>centring rows</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>centrar las filas</translation>
  </message>
  <message>
   <source>standardizing rows</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>estandarizar las filas</translation>
  </message>
  <message>
   <source>{quantity}, after {steps}</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>{quantity}, tras {steps}</translation>
  </message>
  <message>
   <source>Value</source>
   <extracomment>workbook/summary</extracomment>
   <translation>Valor</translation>
  </message>
  <message>
   <source>Value less its row and column means</source>
   <extracomment>matrix/quantity</extracomment>
   <translation>Valor menos las medias de su fila y su columna</translation>
  </message>
  <message>
   <source>{n} more</source>
   <extracomment>inference/cell_notes</extracomment>
   <translation>{n} más</translation>
  </message>
  <message>
   <source>Effect</source>
   <extracomment>profiles/figure</extracomment>
   <translation>Efecto</translation>
  </message>
  <message>
   <source>Profiles of the clusters in {name}</source>
   <extracomment>profiles/figure</extracomment>
   <translation>Perfiles de los clústeres de {name}</translation>
  </message>
  <message>
   <source>Bars show how far above (right) or below (left) all rows a cluster lies.</source>
   <extracomment>profiles/figure</extracomment>
   <translation>Las barras indican cuánto está un clúster por encima (derecha) o por debajo (izquierda) de todas las filas.</translation>
  </message>
  <message>
   <source>n = {base}</source>
   <extracomment>profiles/figure</extracomment>
   <translation>n = {base}</translation>
  </message>
  <message>
   <source>Bold marks a large difference.</source>
   <extracomment>profiles/figure</extracomment>
   <translation>La negrita señala una diferencia grande.</translation>
  </message>
  <message>
   <source>Medians are marked as such.</source>
   <extracomment>profiles/figure</extracomment>
   <translation>Las medianas se indican como tales.</translation>
  </message>
  <message>
   <source>Numbers are means, ± the standard deviation where it fits.</source>
   <extracomment>profiles/figure</extracomment>
   <translation>Los números son medias, ± la desviación estándar si cabe.</translation>
  </message>
  <message>
   <source>A pale bar rests on few values.</source>
   <extracomment>profiles/figure</extracomment>
   <translation>Una barra pálida se basa en pocos valores.</translation>
  </message>
  <message>
   <source>Scale: {steps}.</source>
   <extracomment>profiles/figure</extracomment>
   <translation>Escala: {steps}.</translation>
  </message>
  <message>
   <source>IndVal, p</source>
   <extracomment>profiles/synoptic</extracomment>
   <translation>IndVal, p</translation>
  </message>
  <message>
   <source>Synoptic table of {name}</source>
   <extracomment>profiles/synoptic</extracomment>
   <translation>Tabla sinóptica de {name}</translation>
  </message>
  <message>
   <source>{shown} of the {count} columns are shown, the best indicators first.</source>
   <extracomment>profiles/synoptic</extracomment>
   <translation>Se muestran {shown} de las {count} columnas, primero las mejores indicadoras.</translation>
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
   <translation>Columnas {first} a {last} de {count}.</translation>
  </message>
  <message>
   <source>Clusters {first} to {last}.</source>
   <extracomment>profiles/table</extracomment>
   <translation>Clústeres {first} a {last}.</translation>
  </message>
  <message>
   <source>{mark}: {name}.</source>
   <extracomment>profiles/table</extracomment>
   <translation>{mark}: {name}.</translation>
  </message>
  <message>
   <source>stable</source>
   <extracomment>wording/stability</extracomment>
   <translation>estable</translation>
  </message>
  <message>
   <source>All rows</source>
   <extracomment>listings/profiles</extracomment>
   <translation>Todas las filas</translation>
  </message>
  <message>
   <source>Accuracy on test rows, by the number of columns</source>
   <extracomment>rules/shortlist</extracomment>
   <translation>Acierto en filas de prueba, según el número de columnas</translation>
  </message>
  <message>
   <source>guessing: {share}</source>
   <extracomment>rules/shortlist</extracomment>
   <translation>adivinando: {share}</translation>
  </message>
  <message numerus="yes">
   <source>No room for {n} more key</source>
   <extracomment>toolkit/legend</extracomment>
   <translation>
    <numerusform>No cabe {n} leyenda más</numerusform>
    <numerusform>No caben {n} leyendas más</numerusform>
   </translation>
  </message>
  <message>
   <source>Yellow to blue</source>
   <extracomment>toolkit/ramps</extracomment>
   <translation>De amarillo a azul</translation>
  </message>
  <message>
   <source>Viridis</source>
   <extracomment>toolkit/ramps</extracomment>
   <translation>Viridis</translation>
  </message>
  <message>
   <source>Yellow to red</source>
   <extracomment>toolkit/ramps</extracomment>
   <translation>De amarillo a rojo</translation>
  </message>
  <message>
   <source>Blue, white, red</source>
   <extracomment>toolkit/ramps</extracomment>
   <translation>Azul, blanco, rojo</translation>
  </message>
  <message>
   <source>Teal, white, brown</source>
   <extracomment>toolkit/ramps</extracomment>
   <translation>Turquesa, blanco, marrón</translation>
  </message>
  <message>
   <source>Greyscale</source>
   <extracomment>toolkit/ramps</extracomment>
   <translation>Escala de grises</translation>
  </message>
  <message>
   <source>Tree of clusters in {name}</source>
   <extracomment>tree/figure</extracomment>
   <translation>Árbol de clústeres de {name}</translation>
  </message>
  <message>
   <source>Nodes: size · polarization</source>
   <extracomment>tree/key</extracomment>
   <translation>Nodos: tamaño · polarización</translation>
  </message>
  <message>
   <source>No split was kept</source>
   <extracomment>tree/key</extracomment>
   <translation>No se conservó ninguna división</translation>
  </message>
  <message>
   <source>{n} · {polarization:.2f}</source>
   <extracomment>tree/node_captions</extracomment>
   <translation>{n} · {polarization:.2f}</translation>
  </message>
  <message>
   <source>Width (mm)</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Ancho (mm)</translation>
  </message>
  <message>
   <source>Height (mm)</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Alto (mm)</translation>
  </message>
  <message>
   <source>Text size (pt)</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Tamaño del texto (pt)</translation>
  </message>
  <message>
   <source>Resolution (dpi)</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Resolución (ppp)</translation>
  </message>
  <message>
   <source>{name} must be a number from {low:g} to {high:g}.</source>
   <extracomment>files/export_options</extracomment>
   <translation>{name} debe ser un número entre {low:g} y {high:g}.</translation>
  </message>
  <message>
   <source>The font {name} is not installed. Name another, such as Arial.</source>
   <extracomment>files/export_options</extracomment>
   <translation>La fuente {name} no está instalada. Indique otra, como Arial.</translation>
  </message>
  <message numerus="yes">
   <source>{rows} in {n} cluster ({method}).</source>
   <extracomment>files/figure</extracomment>
   <translation>
    <numerusform>{rows} en {n} clúster ({method}).</numerusform>
    <numerusform>{rows} en {n} clústeres ({method}).</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} row</source>
   <extracomment>files/figure</extracomment>
   <translation>
    <numerusform>{n} fila</numerusform>
    <numerusform>{n} filas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} name does not fit, and is left out.</source>
   <extracomment>files/figure_fit</extracomment>
   <translation>
    <numerusform>{n} nombre no cabe y se omite.</numerusform>
    <numerusform>{n} nombres no caben y se omiten.</numerusform>
   </translation>
  </message>
  <message>
   <source>The figure is too low for its texts.</source>
   <extracomment>files/figure_fit</extracomment>
   <translation>La figura es demasiado baja para sus textos.</translation>
  </message>
  <message>
   <source>Everything fits at a height of {height:g} mm.</source>
   <extracomment>files/figure_fit</extracomment>
   <translation>Todo cabe con una altura de {height:g} mm.</translation>
  </message>
  <message>
   <source>Everything fits at {width:g} × {height:g} mm.</source>
   <extracomment>files/figure_fit</extracomment>
   <translation>Todo cabe en {width:g} × {height:g} mm.</translation>
  </message>
  <message numerus="yes">
   <source>{n} text is cut short. A wider figure or smaller text gives it room.</source>
   <extracomment>files/figure_fit</extracomment>
   <translation>
    <numerusform>{n} texto está recortado. Cabrá con una figura más ancha o una letra más pequeña.</numerusform>
    <numerusform>{n} textos están recortados. Cabrán con una figura más ancha o una letra más pequeña.</numerusform>
   </translation>
  </message>
  <message>
   <source>They would not all fit at any size.</source>
   <extracomment>files/figure_fit</extracomment>
   <translation>No cabrían todos en ningún tamaño.</translation>
  </message>
  <message>
   <source>Row cluster (means in prepared units)</source>
   <extracomment>listings/blocks</extracomment>
   <translation>Clúster de filas (medias en unidades preparadas)</translation>
  </message>
  <message>
   <source>Row cluster (means in original units)</source>
   <extracomment>listings/blocks</extracomment>
   <translation>Clúster de filas (medias en unidades originales)</translation>
  </message>
  <message>
   <source>Blocks</source>
   <extracomment>listings/blocks</extracomment>
   <translation>Bloques</translation>
  </message>
  <message>
   <source>Cluster by {name} (adjusted Rand index {agreement:.2f})</source>
   <extracomment>listings/checks</extracomment>
   <translation>Clúster según {name} (índice de Rand ajustado {agreement:.2f})</translation>
  </message>
  <message>
   <source>Known groups</source>
   <extracomment>listings/checks</extracomment>
   <translation>Grupos conocidos</translation>
  </message>
  <message>
   <source>Choose</source>
   <extracomment>views/choose</extracomment>
   <translation>Elegir</translation>
  </message>
  <message>
   <source>{name}, sample of {n}</source>
   <extracomment>listings/checks</extracomment>
   <translation>{name}, muestra de {n}</translation>
  </message>
  <message>
   <source>Note</source>
   <extracomment>listings/solutions</extracomment>
   <translation>Nota</translation>
  </message>
  <message>
   <source>Fuzziness</source>
   <extracomment>views/choose</extracomment>
   <translation>Difusidad</translation>
  </message>
  <message>
   <source>Members</source>
   <extracomment>listings/waves</extracomment>
   <translation>Miembros</translation>
  </message>
  <message>
   <source>Overlap in resamples (Jaccard)</source>
   <extracomment>listings/solutions</extracomment>
   <translation>Coincidencia en remuestras (Jaccard)</translation>
  </message>
  <message>
   <source>Verdict</source>
   <extracomment>wording/record</extracomment>
   <translation>Veredicto</translation>
  </message>
  <message>
   <source>Stability</source>
   <extracomment>listings/checks</extracomment>
   <translation>Estabilidad</translation>
  </message>
  <message>
   <source>Algorithm</source>
   <extracomment>two_mode/algorithms</extracomment>
   <translation>Algoritmo</translation>
  </message>
  <message>
   <source>Compare</source>
   <extracomment>views/compare</extracomment>
   <translation>Comparar</translation>
  </message>
  <message>
   <source>{group}: weighted share</source>
   <extracomment>listings/checks</extracomment>
   <translation>{group}: proporción ponderada</translation>
  </message>
  <message>
   <source>{group}: rows (unweighted)</source>
   <extracomment>listings/checks</extracomment>
   <translation>{group}: filas (sin ponderar)</translation>
  </message>
  <message>
   <source>Weighted share</source>
   <extracomment>listings/solutions</extracomment>
   <translation>Proporción ponderada</translation>
  </message>
  <message>
   <source>Green cells lie above all rows and purple cells below; the darker, the further.</source>
   <extracomment>listings/profiles</extracomment>
   <translation>Las celdas verdes están por encima de todas las filas y las moradas por debajo; cuanto más oscuras, más lejos.</translation>
  </message>
  <message>
   <source>Column</source>
   <extracomment>workbook/scorecard</extracomment>
   <translation>Columna</translation>
  </message>
  <message>
   <source>Level</source>
   <extracomment>listings/result</extracomment>
   <translation>Nivel</translation>
  </message>
  <message>
   <source>Effect size</source>
   <extracomment>report/profiles</extracomment>
   <translation>Tamaño del efecto</translation>
  </message>
  <message>
   <source>Measure</source>
   <extracomment>views/choose</extracomment>
   <translation>Medida</translation>
  </message>
  <message>
   <source>p</source>
   <extracomment>report/profiles</extracomment>
   <translation>p</translation>
  </message>
  <message>
   <source>Adjusted p</source>
   <extracomment>listings/profiles</extracomment>
   <translation>p ajustado</translation>
  </message>
  <message>
   <source>Test</source>
   <extracomment>listings/profiles</extracomment>
   <translation>Prueba</translation>
  </message>
  <message>
   <source>Cluster {cluster}</source>
   <extracomment>views/profiles</extracomment>
   <translation>Clúster {cluster}</translation>
  </message>
  <message>
   <source>Share</source>
   <extracomment>listings/solutions</extracomment>
   <translation>Proporción</translation>
  </message>
  <message>
   <source>Profiles</source>
   <extracomment>views/profiles</extracomment>
   <translation>Perfiles</translation>
  </message>
  <message>
   <source>Size</source>
   <extracomment>listings/result</extracomment>
   <translation>Tamaño</translation>
  </message>
  <message>
   <source>Indicator of</source>
   <extracomment>listings/profiles</extracomment>
   <translation>Indicador de</translation>
  </message>
  <message>
   <source>Indicator value</source>
   <extracomment>listings/profiles</extracomment>
   <translation>Valor indicador</translation>
  </message>
  <message>
   <source>Frequency in {cluster}</source>
   <extracomment>listings/profiles</extracomment>
   <translation>Frecuencia en {cluster}</translation>
  </message>
  <message>
   <source>Mean abundance in {cluster}</source>
   <extracomment>listings/profiles</extracomment>
   <translation>Abundancia media en {cluster}</translation>
  </message>
  <message>
   <source>Mark {cluster}</source>
   <extracomment>listings/profiles</extracomment>
   <translation>Marca {cluster}</translation>
  </message>
  <message>
   <source>Role</source>
   <extracomment>listings/profiles</extracomment>
   <translation>Rol</translation>
  </message>
  <message>
   <source>Row</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>Fila</translation>
  </message>
  <message>
   <source>Row (prototypes in prepared units)</source>
   <extracomment>listings/prototypes</extracomment>
   <translation>Fila (prototipos en unidades preparadas)</translation>
  </message>
  <message>
   <source>{cluster}: prototype</source>
   <extracomment>listings/prototypes</extracomment>
   <translation>{cluster}: prototipo</translation>
  </message>
  <message>
   <source>Node {node} (cluster {cluster})</source>
   <extracomment>listings/prototypes</extracomment>
   <translation>Nodo {node} (clúster {cluster})</translation>
  </message>
  <message>
   <source>Node {node}</source>
   <extracomment>listings/prototypes</extracomment>
   <translation>Nodo {node}</translation>
  </message>
  <message>
   <source>Node prototypes</source>
   <extracomment>listings/prototypes</extracomment>
   <translation>Prototipos de los nodos</translation>
  </message>
  <message>
   <source>Node memberships</source>
   <extracomment>listings/prototypes</extracomment>
   <translation>Pertenencias a los nodos</translation>
  </message>
  <message>
   <source>{cluster}: mean in prepared units</source>
   <extracomment>listings/prototypes</extracomment>
   <translation>{cluster}: media en unidades preparadas</translation>
  </message>
  <message>
   <source>{cluster}: prototype in prepared units</source>
   <extracomment>listings/prototypes</extracomment>
   <translation>{cluster}: prototipo en unidades preparadas</translation>
  </message>
  <message>
   <source>Rows</source>
   <extracomment>wording/nouns</extracomment>
   <translation>Filas</translation>
  </message>
  <message>
   <source>Columns</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>Columnas</translation>
  </message>
  <message>
   <source>Tree</source>
   <extracomment>views/tree</extracomment>
   <translation>Árbol</translation>
  </message>
  <message>
   <source>Mean</source>
   <extracomment>wording/profile_lines</extracomment>
   <translation>Media</translation>
  </message>
  <message>
   <source>Standard deviation</source>
   <extracomment>wording/profile_lines</extracomment>
   <translation>Desviación estándar</translation>
  </message>
  <message>
   <source>Missing cells</source>
   <extracomment>wording/record</extracomment>
   <translation>Celdas faltantes</translation>
  </message>
  <message>
   <source>Status</source>
   <extracomment>listings/result</extracomment>
   <translation>Estado</translation>
  </message>
  <message>
   <source>Weighted size</source>
   <extracomment>listings/result</extracomment>
   <translation>Tamaño ponderado</translation>
  </message>
  <message>
   <source>Members (unweighted)</source>
   <extracomment>listings/result</extracomment>
   <translation>Miembros (sin ponderar)</translation>
  </message>
  <message>
   <source>Core members</source>
   <extracomment>listings/result</extracomment>
   <translation>En el núcleo</translation>
  </message>
  <message>
   <source>Most typical</source>
   <extracomment>listings/result</extracomment>
   <translation>Más típicos</translation>
  </message>
  <message>
   <source>Node</source>
   <extracomment>listings/result</extracomment>
   <translation>Nodo</translation>
  </message>
  <message>
   <source>Parent</source>
   <extracomment>listings/result</extracomment>
   <translation>Padre</translation>
  </message>
  <message>
   <source>Polarization</source>
   <extracomment>listings/result</extracomment>
   <translation>Polarización</translation>
  </message>
  <message>
   <source>Clusters after its split</source>
   <extracomment>listings/result</extracomment>
   <translation>Clústeres tras su división</translation>
  </message>
  <message>
   <source>Tree of</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>Árbol de</translation>
  </message>
  <message>
   <source>What tells its children apart</source>
   <extracomment>listings/result</extracomment>
   <translation>Qué distingue sus ramas</translation>
  </message>
  <message>
   <source>Kind of split</source>
   <extracomment>listings/result</extracomment>
   <translation>Tipo de división</translation>
  </message>
  <message>
   <source>Height</source>
   <extracomment>listings/result</extracomment>
   <translation>Altura</translation>
  </message>
  <message>
   <source>Cluster name</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>Nombre del clúster</translation>
  </message>
  <message>
   <source>Membership {cluster}</source>
   <extracomment>listings/result</extracomment>
   <translation>Pertenencia {cluster}</translation>
  </message>
  <message>
   <source>Rules</source>
   <extracomment>views/rules</extracomment>
   <translation>Reglas</translation>
  </message>
  <message>
   <source>Members found</source>
   <extracomment>listings/rules</extracomment>
   <translation>Miembros reconocidos</translation>
  </message>
  <message>
   <source>yes</source>
   <extracomment>wording/values</extracomment>
   <translation>sí</translation>
  </message>
  <message>
   <source>The fewest columns</source>
   <extracomment>workbook/rules</extracomment>
   <translation>El mínimo de columnas</translation>
  </message>
  <message>
   <source>Rule</source>
   <extracomment>listings/rules</extracomment>
   <translation>Regla</translation>
  </message>
  <message>
   <source>Covers</source>
   <extracomment>views/rules</extracomment>
   <translation>Cubre</translation>
  </message>
  <message>
   <source>Right</source>
   <extracomment>views/rules</extracomment>
   <translation>Acierta</translation>
  </message>
  <message>
   <source>Members found by the rules</source>
   <extracomment>listings/rules</extracomment>
   <translation>Miembros reconocidos por las reglas</translation>
  </message>
  <message>
   <source>By the typing tool</source>
   <extracomment>listings/rules</extracomment>
   <translation>Por el clasificador</translation>
  </message>
  <message>
   <source>Column added</source>
   <extracomment>listings/rules</extracomment>
   <translation>Columna añadida</translation>
  </message>
  <message>
   <source>Accuracy</source>
   <extracomment>listings/rules</extracomment>
   <translation>Acierto</translation>
  </message>
  <message>
   <source>In the tool</source>
   <extracomment>listings/rules</extracomment>
   <translation>Incluida</translation>
  </message>
  <message>
   <source>Solutions</source>
   <extracomment>listings/solutions</extracomment>
   <translation>Soluciones</translation>
  </message>
  <message>
   <source>Comes from (one cluster fewer)</source>
   <extracomment>listings/solutions</extracomment>
   <translation>Procede de (con un clúster menos)</translation>
  </message>
  <message>
   <source>What sets it apart</source>
   <extracomment>listings/solutions</extracomment>
   <translation>Qué lo distingue</translation>
  </message>
  <message>
   <source>{source} ({share})</source>
   <extracomment>listings/solutions</extracomment>
   <translation>{source} ({share})</translation>
  </message>
  <message>
   <source>Shares</source>
   <extracomment>listings/waves</extracomment>
   <translation>Proporciones</translation>
  </message>
  <message>
   <source>First table</source>
   <extracomment>listings/waves</extracomment>
   <translation>Primera tabla</translation>
  </message>
  <message>
   <source>New table</source>
   <extracomment>listings/waves</extracomment>
   <translation>Tabla nueva</translation>
  </message>
  <message>
   <source>Change</source>
   <extracomment>listings/waves</extracomment>
   <translation>Cambio</translation>
  </message>
  <message>
   <source>Far from every cluster</source>
   <extracomment>listings/waves</extracomment>
   <translation>Lejos de todos los clústeres</translation>
  </message>
  <message>
   <source>First table, same columns</source>
   <extracomment>listings/waves</extracomment>
   <translation>Primera tabla, mismas columnas</translation>
  </message>
  <message>
   <source>Only a hierarchy has a tree to export. Choose that method, or another kind of file.</source>
   <extracomment>files/newick</extracomment>
   <translation>Solo una jerarquía tiene un árbol que exportar. Elija ese método u otro tipo de archivo.</translation>
  </message>
  <message>
   <source>The output's name must end in one of {endings}.</source>
   <extracomment>files/outputs</extracomment>
   <translation>El nombre del archivo de salida debe tener una de estas extensiones: {endings}.</translation>
  </message>
  <message>
   <source>{name} was saved by a newer version of FuzzyDesk. Update FuzzyDesk to open it.</source>
   <extracomment>project/archive</extracomment>
   <translation>{name} se guardó con una versión más reciente de FuzzyDesk. Actualice FuzzyDesk para abrirlo.</translation>
  </message>
  <message>
   <source>{name} is damaged, or is not a FuzzyDesk project. Open another copy of it, or start again from the table.</source>
   <extracomment>project/archive</extracomment>
   <translation>{name} está dañado o no es un proyecto de FuzzyDesk. Abra otra copia o empiece de nuevo desde la tabla.</translation>
  </message>
  <message>
   <source>This project has a result of the method {name}, which this copy of FuzzyDesk lacks. Update FuzzyDesk, or open the project where it was made.</source>
   <extracomment>project/results</extracomment>
   <translation>Este proyecto tiene un resultado del método {name}, que falta en esta copia de FuzzyDesk. Actualice FuzzyDesk o abra el proyecto donde se creó.</translation>
  </message>
  <message>
   <source>Figure {number}.</source>
   <extracomment>report/composer</extracomment>
   <translation>Figura {number}.</translation>
  </message>
  <message>
   <source>Indicators are shaded in their cluster's colour.</source>
   <extracomment>report/profiles</extracomment>
   <translation>Los indicadores llevan el color de su clúster.</translation>
  </message>
  <message>
   <source>{shown} of the {count} columns are shown; the workbook has them all.</source>
   <extracomment>report/profiles</extracomment>
   <translation>Se muestran {shown} de las {count} columnas; el libro las tiene todas.</translation>
  </message>
  <message>
   <source>{value:.3f}</source>
   <extracomment>report/profiles</extracomment>
   <translation>{value:.3f}</translation>
  </message>
  <message>
   <source>Clusters in {name}</source>
   <extracomment>workbook/summary</extracomment>
   <translation>Clústeres de {name}</translation>
  </message>
  <message>
   <source>References</source>
   <extracomment>report/sections</extracomment>
   <translation>Referencias</translation>
  </message>
  <message>
   <source>Summary</source>
   <extracomment>panels/banner</extracomment>
   <translation>Resumen</translation>
  </message>
  <message>
   <source>The clusters</source>
   <extracomment>report/sections</extracomment>
   <translation>Los clústeres</translation>
  </message>
  <message>
   <source>The table, by cluster</source>
   <extracomment>report/sections</extracomment>
   <translation>La tabla, por clústeres</translation>
  </message>
  <message>
   <source>Describing columns</source>
   <extracomment>wording/record</extracomment>
   <translation>Columnas descriptivas</translation>
  </message>
  <message>
   <source>Map</source>
   <extracomment>views/map</extracomment>
   <translation>Mapa</translation>
  </message>
  <message>
   <source>Checks of the clusters</source>
   <extracomment>report/sections</extracomment>
   <translation>Comprobaciones de los clústeres</translation>
  </message>
  <message>
   <source>Notes on the data</source>
   <extracomment>report/sections</extracomment>
   <translation>Notas sobre los datos</translation>
  </message>
  <message>
   <source>Settings</source>
   <extracomment>workbook/summary</extracomment>
   <translation>Configuración</translation>
  </message>
  <message>
   <source>Methods</source>
   <extracomment>report/sections</extracomment>
   <translation>Métodos</translation>
  </message>
  <message>
   <source>Row cluster</source>
   <extracomment>workbook/summary</extracomment>
   <translation>Clúster de filas</translation>
  </message>
  <message>
   <source>Setting</source>
   <extracomment>workbook/summary</extracomment>
   <translation>Parámetro</translation>
  </message>
  <message>
   <source>Chosen</source>
   <extracomment>workbook/summary</extracomment>
   <translation>Elección</translation>
  </message>
  <message>
   <source>Column cluster</source>
   <extracomment>workbook/summary</extracomment>
   <translation>Clúster de columnas</translation>
  </message>
  <message>
   <source>{name} is the table's own file, which is never overwritten. Choose another name.</source>
   <extracomment>files/source_file</extracomment>
   <translation>{name} es el archivo de la propia tabla, que nunca se sobrescribe. Elija otro nombre.</translation>
  </message>
  <message>
   <source>{name} may be the table's own file, which is never overwritten. Choose another name.</source>
   <extracomment>files/source_file</extracomment>
   <translation>{name} puede ser el archivo de la propia tabla, que nunca se sobrescribe. Elija otro nombre.</translation>
  </message>
  <message>
   <source>{name} is a link to a project. Choose another name.</source>
   <extracomment>files/whole</extracomment>
   <translation>{name} es un enlace a un proyecto. Elija otro nombre.</translation>
  </message>
  <message>
   <source>{name} is a folder or a device. Give the name of a file.</source>
   <extracomment>files/whole</extracomment>
   <translation>{name} es una carpeta o un dispositivo. Indique el nombre de un archivo.</translation>
  </message>
  <message>
   <source>{name} was not written: it is put together in the temporary folder {folder}, whose disk is full. Free some space there.</source>
   <extracomment>files/whole</extracomment>
   <translation>No se guardó {name}: se prepara en la carpeta temporal {folder}, cuyo disco está lleno. Libere espacio allí.</translation>
  </message>
  <message>
   <source>{name} was not written: the system's temporary folder cannot be used ({cause}). See that it exists and has room.</source>
   <extracomment>files/whole</extracomment>
   <translation>No se guardó {name}: no se puede usar la carpeta temporal del sistema ({cause}). Compruebe que existe y tiene espacio.</translation>
  </message>
  <message>
   <source>{name} was not written: it is open in another program, such as Excel, or you have no permission to write there. Close it, or choose another name or folder.</source>
   <extracomment>files/whole</extracomment>
   <translation>No se guardó {name}: está abierto en otro programa, como Excel, o usted no tiene permiso para escribir ahí. Ciérrelo o elija otro nombre u otra carpeta.</translation>
  </message>
  <message>
   <source>{name} was not written: the disk is full. Free some space, or choose another disk.</source>
   <extracomment>files/whole</extracomment>
   <translation>No se guardó {name}: el disco está lleno. Libere espacio o elija otro disco.</translation>
  </message>
  <message>
   <source>{name} was not written: its folder does not exist. Choose another folder.</source>
   <extracomment>files/whole</extracomment>
   <translation>No se guardó {name}: su carpeta no existe. Elija otra carpeta.</translation>
  </message>
  <message>
   <source>{name} was not written: {cause}. Choose another name or folder.</source>
   <extracomment>files/whole</extracomment>
   <translation>No se guardó {name}: {cause}. Elija otro nombre u otra carpeta.</translation>
  </message>
  <message>
   <source>With its clusters, this table is too large for an Excel sheet, which holds {rows} rows and {columns} columns. Export it as CSV instead.</source>
   <extracomment>workbook/book</extracomment>
   <translation>Con sus clústeres, esta tabla no cabe en una hoja de Excel, que admite {rows} filas y {columns} columnas. Expórtela como CSV.</translation>
  </message>
  <message>
   <source>Whole name</source>
   <extracomment>workbook/profiles</extracomment>
   <translation>Nombre completo</translation>
  </message>
  <message>
   <source>Suggested name</source>
   <extracomment>workbook/profiles</extracomment>
   <translation>Nombre sugerido</translation>
  </message>
  <message>
   <source>Reordered</source>
   <extracomment>workbook/reordered</extracomment>
   <translation>Tabla reordenada</translation>
  </message>
  <message>
   <source>Cluster by cluster, on test rows</source>
   <extracomment>workbook/rules</extracomment>
   <translation>Clúster por clúster, en filas de prueba</translation>
  </message>
  <message>
   <source>Scorecard</source>
   <extracomment>workbook/scorecard</extracomment>
   <translation>Puntuaciones</translation>
  </message>
  <message>
   <source>Each answer gives each cluster points, and the highest total wins. A number between two lines gets points between theirs. The typing tool reads this sheet: leave it as it is.</source>
   <extracomment>workbook/scorecard</extracomment>
   <translation>Cada respuesta da puntos a cada clúster, y gana el total más alto. Un número entre dos líneas recibe puntos intermedios. El clasificador lee esta hoja: no la modifique.</translation>
  </message>
  <message>
   <source>Line</source>
   <extracomment>workbook/scorecard</extracomment>
   <translation>Línea</translation>
  </message>
  <message>
   <source>Answer or value</source>
   <extracomment>workbook/scorecard</extracomment>
   <translation>Respuesta o valor</translation>
  </message>
  <message>
   <source>Answer as typed</source>
   <extracomment>workbook/scorecard</extracomment>
   <translation>Respuesta escrita</translation>
  </message>
  <message>
   <source>To start with</source>
   <extracomment>workbook/scorecard</extracomment>
   <translation>De partida</translation>
  </message>
  <message>
   <source>Not understood</source>
   <extracomment>workbook/scorecard</extracomment>
   <translation>No se entiende</translation>
  </message>
  <message>
   <source>No answer</source>
   <extracomment>workbook/scorecard</extracomment>
   <translation>Sin respuesta</translation>
  </message>
  <message>
   <source>Fit</source>
   <extracomment>workbook/summary</extracomment>
   <translation>Ajuste</translation>
  </message>
  <message>
   <source>Variance explained (VAF)</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Varianza explicada (VAF)</translation>
  </message>
  <message>
   <source>How the file was read</source>
   <extracomment>workbook/summary</extracomment>
   <translation>Cómo se leyó el archivo</translation>
  </message>
  <message>
   <source>For a methods section</source>
   <extracomment>workbook/summary</extracomment>
   <translation>Para una sección de métodos</translation>
  </message>
  <message>
   <source>With memberships (fuzzy VAF)</source>
   <extracomment>workbook/summary</extracomment>
   <translation>Con pertenencias (VAF difusa)</translation>
  </message>
  <message>
   <source>By the row clusters alone</source>
   <extracomment>workbook/summary</extracomment>
   <translation>Solo por los clústeres de filas</translation>
  </message>
  <message>
   <source>Not understood:</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>No se entiende:</translation>
  </message>
  <message>
   <source>Outside the usual range:</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>Fuera del rango habitual:</translation>
  </message>
  <message>
   <source>Answers missing:</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>Respuestas que faltan:</translation>
  </message>
  <message>
   <source>{low:,.15g} to {high:,.15g}</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>de {low:,.15g} a {high:,.15g}</translation>
  </message>
  <message>
   <source>Typing tool for {name}</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>Clasificador para {name}</translation>
  </message>
  <message>
   <source>The working: each answer's line on the scorecard, and the totals</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>El cálculo: la línea de cada respuesta en la hoja Puntuaciones, y los totales</translation>
  </message>
  <message>
   <source>from the list</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>de la lista</translation>
  </message>
  <message>
   <source>as h:mm:ss</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>como h:mm:ss</translation>
  </message>
  <message>
   <source>empty to {high:,.15g}</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>de vacío a {high:,.15g}</translation>
  </message>
  <message>
   <source>Typing tool</source>
   <extracomment>views/rules</extracomment>
   <translation>Clasificador</translation>
  </message>
  <message numerus="yes">
   <source>Type or paste one row to a line, under the yellow headings. An answer that is missing or not understood counts as an average one. {n} line is ready; for more, copy a whole line down.</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>
    <numerusform>Escriba o pegue una fila por línea, bajo los encabezados amarillos. Una respuesta que falta o no se entiende cuenta como una respuesta media. Hay {n} línea lista; para más, copie una línea entera hacia abajo.</numerusform>
    <numerusform>Escriba o pegue una fila por línea, bajo los encabezados amarillos. Una respuesta que falta o no se entiende cuenta como una respuesta media. Hay {n} líneas listas; para más, copie una línea entera hacia abajo.</numerusform>
   </translation>
  </message>
  <message>
   <source>Check</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>Aviso</translation>
  </message>
  <message>
   <source>Cells filled</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>Celdas llenas</translation>
  </message>
  <message>
   <source>Answers</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>Respuestas</translation>
  </message>
  <message>
   <source>Line {number}</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>Línea {number}</translation>
  </message>
  <message>
   <source>Total {cluster}</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>Total {cluster}</translation>
  </message>
  <message>
   <source>The first lines are examples: type over them.</source>
   <extracomment>workbook/typing_tool</extracomment>
   <translation>Las primeras líneas son ejemplos: escriba encima.</translation>
  </message>
  <message>
   <source>FuzzyDesk manual</source>
   <extracomment>app/manual</extracomment>
   <translation>Manual de FuzzyDesk</translation>
  </message>
  <message>
   <source>Contents</source>
   <extracomment>app/manual</extracomment>
   <translation>Contenido</translation>
  </message>
  <message>
   <source>Find</source>
   <extracomment>views/data</extracomment>
   <translation>Buscar</translation>
  </message>
  <message>
   <source>The manual is in English.</source>
   <extracomment>app/manual</extracomment>
   <translation>El manual está en inglés.</translation>
  </message>
  <message>
   <source>Reading {name}</source>
   <extracomment>workspace/workspace</extracomment>
   <translation>Leyendo {name}</translation>
  </message>
  <message>
   <source>Excel workbook</source>
   <extracomment>commands/exports</extracomment>
   <translation>Libro de Excel</translation>
  </message>
  <message>
   <source>Export typing tool</source>
   <extracomment>commands/exports</extracomment>
   <translation>Exportar clasificador</translation>
  </message>
  <message>
   <source>typing tool</source>
   <extracomment>commands/exports</extracomment>
   <translation>clasificador</translation>
  </message>
  <message>
   <source>Export tree</source>
   <extracomment>commands/exports</extracomment>
   <translation>Exportar árbol</translation>
  </message>
  <message>
   <source>tree</source>
   <extracomment>commands/exports</extracomment>
   <translation>árbol</translation>
  </message>
  <message>
   <source>Export as CSV</source>
   <extracomment>commands/exports</extracomment>
   <translation>Exportar como CSV</translation>
  </message>
  <message>
   <source>clusters</source>
   <extracomment>commands/exports</extracomment>
   <translation>clústeres</translation>
  </message>
  <message>
   <source>Export for SPSS</source>
   <extracomment>commands/exports</extracomment>
   <translation>Exportar para SPSS</translation>
  </message>
  <message>
   <source>Export workbook</source>
   <extracomment>commands/exports</extracomment>
   <translation>Exportar libro</translation>
  </message>
  <message>
   <source>Export report</source>
   <extracomment>dialogs/report</extracomment>
   <translation>Exportar informe</translation>
  </message>
  <message>
   <source>Word document</source>
   <extracomment>commands/exports</extracomment>
   <translation>Documento de Word</translation>
  </message>
  <message>
   <source>report</source>
   <extracomment>commands/exports</extracomment>
   <translation>informe</translation>
  </message>
  <message>
   <source>Save the assigned rows</source>
   <extracomment>commands/exports</extracomment>
   <translation>Guardar las filas asignadas</translation>
  </message>
  <message>
   <source>Assign new rows</source>
   <extracomment>commands/exports</extracomment>
   <translation>Asignar filas nuevas</translation>
  </message>
  <message>
   <source>new rows</source>
   <extracomment>commands/exports</extracomment>
   <translation>filas nuevas</translation>
  </message>
  <message>
   <source>The figure is on the clipboard.</source>
   <extracomment>commands/figure_export</extracomment>
   <translation>La figura está en el portapapeles.</translation>
  </message>
  <message>
   <source>Drawing</source>
   <extracomment>workspace/workspace</extracomment>
   <translation>Dibujando</translation>
  </message>
  <message>
   <source>Export figure</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Exportar figura</translation>
  </message>
  <message>
   <source>figure</source>
   <extracomment>commands/figure_export</extracomment>
   <translation>figura</translation>
  </message>
  <message>
   <source>Open</source>
   <extracomment>commands/file_actions</extracomment>
   <translation>Abrir</translation>
  </message>
  <message>
   <source>Tables and projects</source>
   <extracomment>commands/file_actions</extracomment>
   <translation>Tablas y proyectos</translation>
  </message>
  <message>
   <source>All files</source>
   <extracomment>commands/file_actions</extracomment>
   <translation>Todos los archivos</translation>
  </message>
  <message>
   <source>Open it</source>
   <extracomment>commands/file_actions</extracomment>
   <translation>Abrirlo</translation>
  </message>
  <message>
   <source>&amp;File</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Archivo</translation>
  </message>
  <message>
   <source>&amp;Edit</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Edición</translation>
  </message>
  <message>
   <source>&amp;Data</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Datos</translation>
  </message>
  <message>
   <source>&amp;Analysis</source>
   <extracomment>commands/menus</extracomment>
   <translation>A&amp;nálisis</translation>
  </message>
  <message>
   <source>&amp;View</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Ver</translation>
  </message>
  <message>
   <source>&amp;Help</source>
   <extracomment>commands/menus</extracomment>
   <translation>A&amp;yuda</translation>
  </message>
  <message>
   <source>&amp;Open…</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Abrir…</translation>
  </message>
  <message>
   <source>Open &amp;recent</source>
   <extracomment>commands/menus</extracomment>
   <translation>Abrir &amp;reciente</translation>
  </message>
  <message>
   <source>Open e&amp;xample</source>
   <extracomment>commands/menus</extracomment>
   <translation>Abrir e&amp;jemplo</translation>
  </message>
  <message>
   <source>Open the &amp;clipboard as a table</source>
   <extracomment>commands/menus</extracomment>
   <translation>Abrir el &amp;portapapeles como tabla</translation>
  </message>
  <message>
   <source>Change &amp;how the file is read…</source>
   <extracomment>commands/menus</extracomment>
   <translation>Ca&amp;mbiar cómo se lee el archivo…</translation>
  </message>
  <message>
   <source>Re&amp;load from the file</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Volver a cargar el archivo</translation>
  </message>
  <message>
   <source>&amp;Save project</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Guardar proyecto</translation>
  </message>
  <message>
   <source>Save project &amp;as…</source>
   <extracomment>commands/menus</extracomment>
   <translation>Guardar proyecto &amp;como…</translation>
  </message>
  <message>
   <source>&amp;Export workbook…</source>
   <extracomment>commands/menus</extracomment>
   <translation>Exportar &amp;libro…</translation>
  </message>
  <message>
   <source>Export &amp;figure…</source>
   <extracomment>commands/menus</extracomment>
   <translation>Exportar &amp;figura…</translation>
  </message>
  <message>
   <source>Export re&amp;port…</source>
   <extracomment>commands/menus</extracomment>
   <translation>Exportar &amp;informe…</translation>
  </message>
  <message>
   <source>Export t&amp;yping tool…</source>
   <extracomment>commands/menus</extracomment>
   <translation>Exportar clasifica&amp;dor…</translation>
  </message>
  <message>
   <source>Export as CS&amp;V…</source>
   <extracomment>commands/menus</extracomment>
   <translation>E&amp;xportar como CSV…</translation>
  </message>
  <message>
   <source>Export rows &amp;in SPSS format…</source>
   <extracomment>commands/menus</extracomment>
   <translation>Exportar filas &amp;en formato SPSS…</translation>
  </message>
  <message>
   <source>Export selected ro&amp;ws…</source>
   <extracomment>commands/menus</extracomment>
   <translation>Exp&amp;ortar filas seleccionadas…</translation>
  </message>
  <message>
   <source>Export &amp;tree as Newick…</source>
   <extracomment>commands/menus</extracomment>
   <translation>Exportar árbol como &amp;Newick…</translation>
  </message>
  <message>
   <source>&amp;Quit</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Salir</translation>
  </message>
  <message>
   <source>&amp;Undo</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Deshacer</translation>
  </message>
  <message>
   <source>&amp;Redo</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Rehacer</translation>
  </message>
  <message>
   <source>&amp;Copy</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Copiar</translation>
  </message>
  <message>
   <source>&amp;Paste</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Pegar</translation>
  </message>
  <message>
   <source>Cl&amp;ear cells</source>
   <extracomment>commands/menus</extracomment>
   <translation>Borr&amp;ar celdas</translation>
  </message>
  <message>
   <source>&amp;Find</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Buscar</translation>
  </message>
  <message>
   <source>Copy selected ro&amp;ws</source>
   <extracomment>commands/menus</extracomment>
   <translation>Copiar filas &amp;seleccionadas</translation>
  </message>
  <message>
   <source>Copy fi&amp;gure</source>
   <extracomment>commands/menus</extracomment>
   <translation>Copiar &amp;figura</translation>
  </message>
  <message>
   <source>Column &amp;role</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Rol de la columna</translation>
  </message>
  <message>
   <source>Column &amp;kind</source>
   <extracomment>commands/menus</extracomment>
   <translation>Tipo &amp;de columna</translation>
  </message>
  <message>
   <source>Re&amp;name column…</source>
   <extracomment>commands/menus</extracomment>
   <translation>Re&amp;nombrar columna…</translation>
  </message>
  <message>
   <source>&amp;Sort by this column</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Ordenar por esta columna</translation>
  </message>
  <message>
   <source>&amp;Leave out rows</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Excluir filas</translation>
  </message>
  <message>
   <source>&amp;Bring back rows</source>
   <extracomment>commands/menus</extracomment>
   <translation>Re&amp;incorporar filas</translation>
  </message>
  <message>
   <source>&amp;Order answers…</source>
   <extracomment>commands/menus</extracomment>
   <translation>Ordenar re&amp;spuestas…</translation>
  </message>
  <message>
   <source>Reco&amp;de answers…</source>
   <extracomment>commands/menus</extracomment>
   <translation>Recodificar resp&amp;uestas…</translation>
  </message>
  <message>
   <source>&amp;Missing-value codes…</source>
   <extracomment>commands/menus</extracomment>
   <translation>Códigos de valores &amp;faltantes…</translation>
  </message>
  <message>
   <source>&amp;Transpose</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Transponer</translation>
  </message>
  <message>
   <source>&amp;Pivot long data…</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Pivotar datos en formato largo…</translation>
  </message>
  <message>
   <source>&amp;Run</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Ejecutar</translation>
  </message>
  <message>
   <source>&amp;Stop</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Detener</translation>
  </message>
  <message>
   <source>&amp;Name the clusters…</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Nombrar los clústeres…</translation>
  </message>
  <message>
   <source>Check s&amp;tability</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Comprobar estabilidad</translation>
  </message>
  <message>
   <source>&amp;Assign new rows…</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Asignar filas nuevas…</translation>
  </message>
  <message>
   <source>&amp;Delete this result</source>
   <extracomment>commands/menus</extracomment>
   <translation>E&amp;liminar este resultado</translation>
  </message>
  <message>
   <source>&amp;Next view</source>
   <extracomment>commands/menus</extracomment>
   <translation>Vista &amp;siguiente</translation>
  </message>
  <message>
   <source>&amp;Previous view</source>
   <extracomment>commands/menus</extracomment>
   <translation>Vista &amp;anterior</translation>
  </message>
  <message>
   <source>Enlarge the &amp;descent</source>
   <extracomment>commands/menus</extracomment>
   <translation>Ampliar el &amp;descenso</translation>
  </message>
  <message>
   <source>&amp;Call the rows</source>
   <extracomment>commands/menus</extracomment>
   <translation>Llamar a las &amp;filas</translation>
  </message>
  <message>
   <source>The columns are a &amp;sequence</source>
   <extracomment>commands/menus</extracomment>
   <translation>Las &amp;columnas son una secuencia</translation>
  </message>
  <message>
   <source>&amp;Theme</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Tema</translation>
  </message>
  <message>
   <source>&amp;Language</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Idioma</translation>
  </message>
  <message>
   <source>&amp;Manual</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Manual</translation>
  </message>
  <message>
   <source>&amp;About FuzzyDesk</source>
   <extracomment>commands/menus</extracomment>
   <translation>&amp;Acerca de FuzzyDesk</translation>
  </message>
  <message>
   <source>Reload</source>
   <extracomment>commands/menus</extracomment>
   <translation>Volver a cargar</translation>
  </message>
  <message>
   <source>The results and edits in this project have not been saved. Save them first?</source>
   <extracomment>commands/saving</extracomment>
   <translation>Los resultados y cambios de este proyecto no se han guardado. ¿Desea guardarlos antes?</translation>
  </message>
  <message>
   <source>{name} was not saved: another window or program has changed it, and those changes would be lost.</source>
   <extracomment>commands/saving</extracomment>
   <translation>{name} no se guardó: otra ventana u otro programa lo ha modificado, y esos cambios se perderían.</translation>
  </message>
  <message>
   <source>Save project</source>
   <extracomment>commands/saving</extracomment>
   <translation>Guardar proyecto</translation>
  </message>
  <message>
   <source>copy</source>
   <extracomment>commands/saving</extracomment>
   <translation>copia</translation>
  </message>
  <message>
   <source>Save a copy</source>
   <extracomment>commands/saving</extracomment>
   <translation>Guardar una copia</translation>
  </message>
  <message>
   <source>FuzzyDesk project</source>
   <extracomment>commands/saving</extracomment>
   <translation>Proyecto de FuzzyDesk</translation>
  </message>
  <message>
   <source>The clipboard holds no table. Copy some cells in your spreadsheet first.</source>
   <extracomment>commands/sources</extracomment>
   <translation>El portapapeles no contiene una tabla. Copie primero algunas celdas de su hoja de cálculo.</translation>
  </message>
  <message>
   <source>Nothing was changed yet, since {n} of your edits cannot be kept.</source>
   <extracomment>commands/sources</extracomment>
   <translation>Aún no se ha cambiado nada, porque hay cambios suyos que no se pueden conservar ({n}).</translation>
  </message>
  <message>
   <source>Where is {name}?</source>
   <extracomment>commands/sources</extracomment>
   <translation>¿Dónde está {name}?</translation>
  </message>
  <message>
   <source>Look at the file</source>
   <extracomment>commands/sources</extracomment>
   <translation>Ver el archivo</translation>
  </message>
  <message>
   <source>Read again</source>
   <extracomment>commands/sources</extracomment>
   <translation>Volver a leer</translation>
  </message>
  <message>
   <source>Pasted table</source>
   <extracomment>commands/sources</extracomment>
   <translation>Tabla pegada</translation>
  </message>
  <message>
   <source>Go on without them</source>
   <extracomment>commands/sources</extracomment>
   <translation>Continuar sin ellos</translation>
  </message>
  <message>
   <source>As the system</source>
   <extracomment>commands/submenus</extracomment>
   <translation>Según el sistema</translation>
  </message>
  <message>
   <source>Yes, as times or wavelengths are</source>
   <extracomment>commands/submenus</extracomment>
   <translation>Sí, como tiempos o longitudes de onda</translation>
  </message>
  <message>
   <source>No</source>
   <extracomment>commands/submenus</extracomment>
   <translation>No</translation>
  </message>
  <message>
   <source>Light</source>
   <extracomment>commands/submenus</extracomment>
   <translation>Claro</translation>
  </message>
  <message>
   <source>Dark</source>
   <extracomment>commands/submenus</extracomment>
   <translation>Oscuro</translation>
  </message>
  <message>
   <source>Automatic: {value}</source>
   <extracomment>commands/submenus</extracomment>
   <translation>Automático: {value}</translation>
  </message>
  <message>
   <source>Automatic</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Automático</translation>
  </message>
  <message>
   <source>Change whether the columns are a sequence</source>
   <extracomment>commands/submenus</extracomment>
   <translation>Cambiar si las columnas son una secuencia</translation>
  </message>
  <message>
   <source>Writing {name}</source>
   <extracomment>commands/writing</extracomment>
   <translation>Guardando {name}</translation>
  </message>
  <message>
   <source>Cancel</source>
   <extracomment>dialogs/base</extracomment>
   <translation>Cancelar</translation>
  </message>
  <message>
   <source>Other</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Otro</translation>
  </message>
  <message>
   <source>Single column</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Una columna</translation>
  </message>
  <message>
   <source>Double column</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Dos columnas</translation>
  </message>
  <message>
   <source>Clear it to leave it out.</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Bórrelo para omitirlo.</translation>
  </message>
  <message>
   <source>Most journals set one column 85 mm wide, and two 180 mm.</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>En la mayoría de las revistas, una columna mide 85 mm y dos, 180 mm.</translation>
  </message>
  <message>
   <source>The printed width of the figure.</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>El ancho de la figura impresa.</translation>
  </message>
  <message>
   <source>Automatic makes room for the names, up to a full page.</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Automático deja sitio para los nombres, hasta una página entera.</translation>
  </message>
  <message>
   <source>The printed size of names and legends. Numbers are slightly smaller.</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>El tamaño impreso de nombres y leyendas. Los números son algo menores.</translation>
  </message>
  <message>
   <source>PNG and TIFF are pictures; SVG and PDF stay sharp and keep their text.</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>PNG y TIFF son imágenes; SVG y PDF no pierden nitidez y conservan el texto.</translation>
  </message>
  <message>
   <source>Dots to the inch in a picture; journals usually ask for 300 or 600.</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Puntos por pulgada de una imagen; las revistas suelen pedir 300 o 600.</translation>
  </message>
  <message>
   <source>{width:g} × {height:g} mm, with text of {points:g} pt</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>{width:g} × {height:g} mm, con texto de {points:g} pt</translation>
  </message>
  <message>
   <source>Save…</source>
   <extracomment>dialogs/report</extracomment>
   <translation>Guardar…</translation>
  </message>
  <message>
   <source>Preview</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Vista previa</translation>
  </message>
  <message>
   <source>Use that size</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Usar ese tamaño</translation>
  </message>
  <message>
   <source>Copy to the clipboard</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Copiar al portapapeles</translation>
  </message>
  <message>
   <source>Usual widths</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Anchos habituales</translation>
  </message>
  <message>
   <source>Title</source>
   <extracomment>dialogs/report</extracomment>
   <translation>Título</translation>
  </message>
  <message>
   <source>Caption</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Pie de figura</translation>
  </message>
  <message>
   <source>Font</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Fuente</translation>
  </message>
  <message>
   <source>Journals usually ask for Arial or Helvetica.</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Las revistas suelen pedir Arial o Helvetica.</translation>
  </message>
  <message>
   <source>Format</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation>Formato</translation>
  </message>
  <message>
   <source>Reset</source>
   <extracomment>views/appearance</extracomment>
   <translation>Restablecer</translation>
  </message>
  <message>
   <source>None</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Ninguno</translation>
  </message>
  <message>
   <source>Close</source>
   <extracomment>dialogs/listings</extracomment>
   <translation>Cerrar</translation>
  </message>
  <message numerus="yes">
   <source>{n} name will be marked.</source>
   <extracomment>dialogs/marking</extracomment>
   <translation>
    <numerusform>Se marcará {n} nombre.</numerusform>
    <numerusform>Se marcarán {n} nombres.</numerusform>
   </translation>
  </message>
  <message>
   <source>Mark rows by name</source>
   <extracomment>dialogs/marking</extracomment>
   <translation>Marcar filas por nombre</translation>
  </message>
  <message>
   <source>Mark</source>
   <extracomment>dialogs/marking</extracomment>
   <translation>Marcar</translation>
  </message>
  <message>
   <source>Find a row</source>
   <extracomment>dialogs/marking</extracomment>
   <translation>Buscar una fila</translation>
  </message>
  <message>
   <source>Or type or paste names here, one to a line.</source>
   <extracomment>dialogs/marking</extracomment>
   <translation>O escriba o pegue aquí los nombres, uno por línea.</translation>
  </message>
  <message>
   <source>Marked rows</source>
   <extracomment>dialogs/marking</extracomment>
   <translation>Filas marcadas</translation>
  </message>
  <message>
   <source>Add the selected rows</source>
   <extracomment>dialogs/marking</extracomment>
   <translation>Añadir las filas seleccionadas</translation>
  </message>
  <message>
   <source>Clear</source>
   <extracomment>dialogs/marking</extracomment>
   <translation>Vaciar</translation>
  </message>
  <message>
   <source>Not among the rows: {names}.</source>
   <extracomment>dialogs/marking</extracomment>
   <translation>No están entre las filas: {names}.</translation>
  </message>
  <message>
   <source>Keep the suggested names, or type your own. They carry over to new runs.</source>
   <extracomment>dialogs/names</extracomment>
   <translation>Conserve los nombres sugeridos o escriba los suyos. Pasarán a las nuevas ejecuciones.</translation>
  </message>
  <message>
   <source>Name the clusters</source>
   <extracomment>views/figure_view</extracomment>
   <translation>Nombrar los clústeres</translation>
  </message>
  <message>
   <source>Use these names</source>
   <extracomment>dialogs/names</extracomment>
   <translation>Usar estos nombres</translation>
  </message>
  <message>
   <source>Name for cluster {cluster}</source>
   <extracomment>views/figure_view</extracomment>
   <translation>Nombre del clúster {cluster}</translation>
  </message>
  <message>
   <source>Drag the answers into order, with the lowest at the top. Untick any that is no answer, such as “Don’t know”.</source>
   <extracomment>dialogs/order</extracomment>
   <translation>Arrastre las respuestas para ordenarlas, con la más baja arriba. Desmarque las que no sean una respuesta, como «No sabe».</translation>
  </message>
  <message>
   <source>Order answers</source>
   <extracomment>editing/columns</extracomment>
   <translation>Ordenar respuestas</translation>
  </message>
  <message>
   <source>Make a scale</source>
   <extracomment>dialogs/order</extracomment>
   <translation>Crear escala</translation>
  </message>
  <message>
   <source>Answers, from the lowest to the highest</source>
   <extracomment>dialogs/order</extracomment>
   <translation>Respuestas, de la más baja a la más alta</translation>
  </message>
  <message>
   <source>In {names}</source>
   <extracomment>dialogs/order</extracomment>
   <translation>En {names}</translation>
  </message>
  <message>
   <source>Only in {names}</source>
   <extracomment>dialogs/recode</extracomment>
   <translation>Solo en {names}</translation>
  </message>
  <message>
   <source>Move up</source>
   <extracomment>dialogs/order</extracomment>
   <translation>Subir</translation>
  </message>
  <message>
   <source>Move down</source>
   <extracomment>dialogs/order</extracomment>
   <translation>Bajar</translation>
  </message>
  <message>
   <source>Reverse</source>
   <extracomment>dialogs/order</extracomment>
   <translation>Invertir</translation>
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
    <numerusform>{n} celda</numerusform>
    <numerusform>{n} celdas</numerusform>
   </translation>
  </message>
  <message>
   <source>no answer</source>
   <extracomment>dialogs/order</extracomment>
   <translation>sin respuesta</translation>
  </message>
  <message>
   <source>Pivot long data</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation>Pivotar datos en formato largo</translation>
  </message>
  <message>
   <source>Pivot</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>Pivotar</translation>
  </message>
  <message>
   <source>Average them</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation>Promediarlos</translation>
  </message>
  <message>
   <source>Add them up</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation>Sumarlos</translation>
  </message>
  <message>
   <source>Missing</source>
   <extracomment>wording/details</extracomment>
   <translation>Faltante</translation>
  </message>
  <message>
   <source>Zero, as in counts</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation>Cero, como en los recuentos</translation>
  </message>
  <message>
   <source>One row for each</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation>Una fila por cada</translation>
  </message>
  <message>
   <source>One column for each</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation>Una columna por cada</translation>
  </message>
  <message>
   <source>Values from</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation>Valores de</translation>
  </message>
  <message>
   <source>Several values for a cell</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation>Celda con varios valores</translation>
  </message>
  <message>
   <source>No value for a cell</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation>Celda sin valor</translation>
  </message>
  <message>
   <source>Long data has one value on each line, such as site, species and count.</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation>Los datos en formato largo tienen un valor por línea; por ejemplo, sitio, especie y recuento.</translation>
  </message>
  <message>
   <source>Combine steps</source>
   <extracomment>dialogs/preparation</extracomment>
   <translation>Combinar pasos</translation>
  </message>
  <message>
   <source>Use these steps</source>
   <extracomment>dialogs/preparation</extracomment>
   <translation>Usar estos pasos</translation>
  </message>
  <message>
   <source>First, the values</source>
   <extracomment>dialogs/preparation</extracomment>
   <translation>Primero, los valores</translation>
  </message>
  <message>
   <source>Then each row</source>
   <extracomment>dialogs/preparation</extracomment>
   <translation>Luego cada fila</translation>
  </message>
  <message>
   <source>Then each column</source>
   <extracomment>dialogs/preparation</extracomment>
   <translation>Luego cada columna</translation>
  </message>
  <message>
   <source>No change</source>
   <extracomment>dialogs/preparation</extracomment>
   <translation>Sin cambios</translation>
  </message>
  <message>
   <source>The record will say:</source>
   <extracomment>dialogs/preparation</extracomment>
   <translation>El registro dirá:</translation>
  </message>
  <message>
   <source>Comma</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Coma</translation>
  </message>
  <message>
   <source>Semicolon</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Punto y coma</translation>
  </message>
  <message>
   <source>Tab</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Tabulación</translation>
  </message>
  <message>
   <source>Spaces</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Espacios</translation>
  </message>
  <message>
   <source>Bar</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Barra vertical</translation>
  </message>
  <message>
   <source>{name} has {rows} and {columns} to analyse.</source>
   <extracomment>panels/banner</extracomment>
   <translation>{name} tiene {rows} y {columns} para analizar.</translation>
  </message>
  <message>
   <source>How the file is read</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Cómo se lee el archivo</translation>
  </message>
  <message>
   <source>Use this table</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Usar esta tabla</translation>
  </message>
  <message>
   <source>Point: 1,234.5</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Punto: 1,234.5</translation>
  </message>
  <message>
   <source>Comma: 1.234,5</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Coma: 1.234,5</translation>
  </message>
  <message>
   <source>Automatic: {choice}</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Automático: {choice}</translation>
  </message>
  <message>
   <source>Sheet</source>
   <extracomment>wording/record</extracomment>
   <translation>Hoja</translation>
  </message>
  <message>
   <source>The sheet that holds the table.</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>La hoja que contiene la tabla.</translation>
  </message>
  <message>
   <source>Range</source>
   <extracomment>wording/record</extracomment>
   <translation>Rango</translation>
  </message>
  <message>
   <source>The table's corners, with its header; or drag over the cells below.</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Las esquinas de la tabla, con su encabezado; o arrastre sobre las celdas de abajo.</translation>
  </message>
  <message>
   <source>Header</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Encabezado</translation>
  </message>
  <message>
   <source>How many rows at the top of the range name the columns.</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Cuántas filas al inicio del rango dan nombre a las columnas.</translation>
  </message>
  <message>
   <source>Decimal mark</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Signo decimal</translation>
  </message>
  <message>
   <source>The character before the decimals in a number.</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>El carácter que precede a los decimales de un número.</translation>
  </message>
  <message>
   <source>Separator</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Separador</translation>
  </message>
  <message>
   <source>The character between the cells of a text file.</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>El carácter que separa las celdas de un archivo de texto.</translation>
  </message>
  <message>
   <source>Encoding</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Codificación</translation>
  </message>
  <message>
   <source>Change this if accented or Cyrillic letters look wrong.</source>
   <extracomment>dialogs/reading</extracomment>
   <translation>Cámbiela si las letras acentuadas o cirílicas se ven mal.</translation>
  </message>
  <message>
   <source>Recode answers</source>
   <extracomment>dialogs/recode</extracomment>
   <translation>Recodificar respuestas</translation>
  </message>
  <message>
   <source>Recode</source>
   <extracomment>editing/columns</extracomment>
   <translation>Recodificar</translation>
  </message>
  <message>
   <source>Missing-value codes</source>
   <extracomment>editing/columns</extracomment>
   <translation>Códigos de valores faltantes</translation>
  </message>
  <message>
   <source>Apply</source>
   <extracomment>dialogs/recode</extracomment>
   <translation>Aplicar</translation>
  </message>
  <message>
   <source>In all analysed columns</source>
   <extracomment>dialogs/recode</extracomment>
   <translation>En todas las columnas analizadas</translation>
  </message>
  <message>
   <source>Give a number to each answer in {names}.</source>
   <extracomment>dialogs/recode</extracomment>
   <translation>Asigne un número a cada respuesta de {names}.</translation>
  </message>
  <message>
   <source>None yet. Type numbers, for example 99; -1</source>
   <extracomment>dialogs/recode</extracomment>
   <translation>Aún no hay. Escriba números, por ejemplo 99; -1</translation>
  </message>
  <message>
   <source>These numbers count as missing. Leave the field empty to restore them all.</source>
   <extracomment>dialogs/recode</extracomment>
   <translation>Estos números cuentan como faltantes. Deje el campo vacío para restaurarlos todos.</translation>
  </message>
  <message>
   <source>Next you choose the format: Word, PDF or HTML.</source>
   <extracomment>dialogs/report</extracomment>
   <translation>A continuación elegirá el formato: Word, PDF o HTML.</translation>
  </message>
  <message>
   <source>Sections</source>
   <extracomment>dialogs/report</extracomment>
   <translation>Secciones</translation>
  </message>
  <message>
   <source>The file's cells</source>
   <extracomment>dialogs/sheet_preview</extracomment>
   <translation>Las celdas del archivo</translation>
  </message>
  <message>
   <source>Coffee drinkers</source>
   <extracomment>gui/examples</extracomment>
   <translation>Consumidores de café</translation>
  </message>
  <message>
   <source>Which kinds of customer are there, and which statements set them apart?</source>
   <extracomment>gui/examples</extracomment>
   <translation>¿Qué tipos de cliente hay y qué afirmaciones los distinguen?</translation>
  </message>
  <message>
   <source>Meadow plants</source>
   <extracomment>gui/examples</extracomment>
   <translation>Plantas de pradera</translation>
  </message>
  <message>
   <source>Which species grow together, and at which sites?</source>
   <extracomment>gui/examples</extracomment>
   <translation>¿Qué especies crecen juntas y en qué sitios?</translation>
  </message>
  <message>
   <source>Spring waters</source>
   <extracomment>gui/examples</extracomment>
   <translation>Aguas de manantial</translation>
  </message>
  <message>
   <source>How many kinds of water are there, and which are related?</source>
   <extracomment>gui/examples</extracomment>
   <translation>¿Cuántos tipos de agua hay y cuáles se parecen?</translation>
  </message>
  <message>
   <source>Exam marks</source>
   <extracomment>gui/examples</extracomment>
   <translation>Notas de exámenes</translation>
  </message>
  <message>
   <source>Which pupils have similar strengths, and who lies between groups?</source>
   <extracomment>gui/examples</extracomment>
   <translation>¿Qué alumnos tienen fortalezas parecidas y quién queda entre grupos?</translation>
  </message>
  <message>
   <source>Holidaymakers</source>
   <extracomment>gui/examples</extracomment>
   <translation>Turistas</translation>
  </message>
  <message>
   <source>Which segments show in a survey of worded answers, categories and spending?</source>
   <extracomment>gui/examples</extracomment>
   <translation>¿Qué segmentos aparecen en una encuesta con respuestas en palabras, categorías y gasto?</translation>
  </message>
  <message>
   <source>Data</source>
   <extracomment>views/data</extracomment>
   <translation>Datos</translation>
  </message>
  <message>
   <source>Outdated</source>
   <extracomment>grid/model</extracomment>
   <translation>Desactualizado</translation>
  </message>
  <message>
   <source>Result</source>
   <extracomment>grid/model</extracomment>
   <translation>Resultado</translation>
  </message>
  <message>
   <source>How many groups of rows to find.</source>
   <extracomment>panels/analysis</extracomment>
   <translation>Cuántos grupos de filas buscar.</translation>
  </message>
  <message>
   <source>How many groups of columns to find.</source>
   <extracomment>panels/analysis</extracomment>
   <translation>Cuántos grupos de columnas buscar.</translation>
  </message>
  <message>
   <source>Preparation</source>
   <extracomment>wording/record</extracomment>
   <translation>Preparación</translation>
  </message>
  <message>
   <source>What is done to the values first, so that no column or level drowns out the rest.</source>
   <extracomment>panels/analysis</extracomment>
   <translation>Lo que se hace primero con los valores, para que ninguna columna ni ningún nivel domine al resto.</translation>
  </message>
  <message>
   <source>The fuzzifier s: 1 puts each row wholly in one cluster, and higher values share borderline rows out.</source>
   <extracomment>panels/analysis</extracomment>
   <translation>El exponente difuso s: con 1, cada fila queda entera en un clúster; los valores mayores reparten las filas limítrofes.</translation>
  </message>
  <message>
   <source>Advanced</source>
   <extracomment>panels/analysis</extracomment>
   <translation>Avanzado</translation>
  </message>
  <message>
   <source>Show or hide the advanced settings</source>
   <extracomment>panels/analysis</extracomment>
   <translation>Mostrar u ocultar la configuración avanzada</translation>
  </message>
  <message>
   <source>Start from</source>
   <extracomment>wording/record</extracomment>
   <translation>Partir de</translation>
  </message>
  <message>
   <source>Begin with the groups of a column or of an earlier result, and do no search.</source>
   <extracomment>panels/analysis</extracomment>
   <translation>Empezar con los grupos de una columna o de un resultado anterior, sin búsqueda.</translation>
  </message>
  <message>
   <source>Random seed</source>
   <extracomment>wording/record</extracomment>
   <translation>Semilla</translation>
  </message>
  <message>
   <source>The same seed always gives the same result; another one tries other starting points.</source>
   <extracomment>panels/analysis</extracomment>
   <translation>La misma semilla aleatoria siempre da el mismo resultado; otra prueba otros puntos de partida.</translation>
  </message>
  <message>
   <source>Stop</source>
   <extracomment>panels/status</extracomment>
   <translation>Detener</translation>
  </message>
  <message>
   <source>Run</source>
   <extracomment>panels/analysis</extracomment>
   <translation>Ejecutar</translation>
  </message>
  <message>
   <source>What to find</source>
   <extracomment>panels/analysis</extracomment>
   <translation>Qué buscar</translation>
  </message>
  <message>
   <source>Show less</source>
   <extracomment>panels/banner</extracomment>
   <translation>Mostrar menos</translation>
  </message>
  <message>
   <source>Change…</source>
   <extracomment>panels/banner</extracomment>
   <translation>Cambiar…</translation>
  </message>
  <message>
   <source>Still running. The best so far explains {vaf:.1%} of the variance; Stop keeps it.</source>
   <extracomment>panels/banner</extracomment>
   <translation>Sigue en ejecución. El mejor resultado hasta ahora explica el {vaf:.1%} de la varianza; «Detener» lo conserva.</translation>
  </message>
  <message>
   <source>The data has been edited since this result was made.</source>
   <extracomment>panels/banner</extracomment>
   <translation>Los datos se editaron después de obtener este resultado.</translation>
  </message>
  <message>
   <source>Run again</source>
   <extracomment>panels/banner</extracomment>
   <translation>Volver a ejecutar</translation>
  </message>
  <message numerus="yes">
   <source>{n} cell is missing, and will be skipped, not filled in.</source>
   <extracomment>panels/banner</extracomment>
   <translation>
    <numerusform>Falta {n} celda; se omitirá, sin rellenar.</numerusform>
    <numerusform>Faltan {n} celdas; se omitirán, sin rellenar.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} more note…</source>
   <extracomment>panels/banner</extracomment>
   <translation>
    <numerusform>{n} nota más…</numerusform>
    <numerusform>{n} notas más…</numerusform>
   </translation>
  </message>
  <message>
   <source>Descent</source>
   <extracomment>views/descent</extracomment>
   <translation>Descenso</translation>
  </message>
  <message>
   <source>Misfit by step; lower is better</source>
   <extracomment>panels/descent</extracomment>
   <translation>Desajuste por paso; menos es mejor</translation>
  </message>
  <message>
   <source>Enlarge</source>
   <extracomment>panels/descent</extracomment>
   <translation>Ampliar</translation>
  </message>
  <message>
   <source>Show the descent as a view, to read or export</source>
   <extracomment>panels/descent</extracomment>
   <translation>Mostrar el descenso como vista, para leerlo o exportarlo</translation>
  </message>
  <message>
   <source>Looking at the table first…</source>
   <extracomment>panels/descent</extracomment>
   <translation>Primero se examina la tabla…</translation>
  </message>
  <message>
   <source>The misfit falls here as it runs</source>
   <extracomment>panels/descent</extracomment>
   <translation>Aquí se verá bajar el desajuste</translation>
  </message>
  <message>
   <source>Message</source>
   <extracomment>panels/notices</extracomment>
   <translation>Mensaje</translation>
  </message>
  <message>
   <source>Dismiss</source>
   <extracomment>panels/notices</extracomment>
   <translation>Descartar</translation>
  </message>
  <message>
   <source>Automatic: {name}</source>
   <extracomment>panels/preparation</extracomment>
   <translation>Auto: {name}</translation>
  </message>
  <message>
   <source>Combine steps…</source>
   <extracomment>panels/preparation</extracomment>
   <translation>Combinar pasos…</translation>
  </message>
  <message>
   <source>Results</source>
   <extracomment>panels/results</extracomment>
   <translation>Resultados</translation>
  </message>
  <message>
   <source>data edited since</source>
   <extracomment>panels/results</extracomment>
   <translation>datos editados después</translation>
  </message>
  <message>
   <source>stopped early</source>
   <extracomment>panels/results</extracomment>
   <translation>detenido antes del final</translation>
  </message>
  <message>
   <source>Open a table, press Run, and export clusters that you can explain.</source>
   <extracomment>panels/start</extracomment>
   <translation>Abra una tabla, presione «Ejecutar» y exporte clústeres que pueda explicar.</translation>
  </message>
  <message>
   <source>Open a table…</source>
   <extracomment>panels/start</extracomment>
   <translation>Abrir una tabla…</translation>
  </message>
  <message>
   <source>or drop an Excel, CSV or SPSS file here, or paste cells with Ctrl+V</source>
   <extracomment>panels/start</extracomment>
   <translation>o suelte aquí un archivo de Excel, CSV o SPSS, o pegue celdas con Ctrl+V</translation>
  </message>
  <message>
   <source>Examples, with simulated data</source>
   <extracomment>panels/start</extracomment>
   <translation>Ejemplos con datos simulados</translation>
  </message>
  <message>
   <source>Recent files</source>
   <extracomment>panels/start</extracomment>
   <translation>Archivos recientes</translation>
  </message>
  <message>
   <source>Progress</source>
   <extracomment>panels/status</extracomment>
   <translation>Progreso</translation>
  </message>
  <message numerus="yes">
   <source>{n} missing cell</source>
   <extracomment>panels/status</extracomment>
   <translation>
    <numerusform>{n} celda faltante</numerusform>
    <numerusform>{n} celdas faltantes</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} row left out</source>
   <extracomment>panels/status</extracomment>
   <translation>
    <numerusform>{n} fila excluida</numerusform>
    <numerusform>{n} filas excluidas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} row selected</source>
   <extracomment>panels/status</extracomment>
   <translation>
    <numerusform>{n} fila seleccionada</numerusform>
    <numerusform>{n} filas seleccionadas</numerusform>
   </translation>
  </message>
  <message>
   <source>Views</source>
   <extracomment>panels/tabs</extracomment>
   <translation>Vistas</translation>
  </message>
  <message>
   <source>Appearance</source>
   <extracomment>views/appearance</extracomment>
   <translation>Aspecto</translation>
  </message>
  <message>
   <source>Mark rows by name…</source>
   <extracomment>views/appearance</extracomment>
   <translation>Marcar filas por nombre…</translation>
  </message>
  <message>
   <source>Name unmarked rows, if they fit</source>
   <extracomment>views/appearance</extracomment>
   <translation>Nombrar las no marcadas, si caben</translation>
  </message>
  <message>
   <source>Colour of cluster {cluster}</source>
   <extracomment>views/figure_view</extracomment>
   <translation>Color del clúster {cluster}</translation>
  </message>
  <message>
   <source>Reset appearance</source>
   <extracomment>views/appearance</extracomment>
   <translation>Restablecer el aspecto</translation>
  </message>
  <message>
   <source>Row names</source>
   <extracomment>views/appearance</extracomment>
   <translation>Nombres de filas</translation>
  </message>
  <message>
   <source>Cluster colours</source>
   <extracomment>views/appearance</extracomment>
   <translation>Colores de los clústeres</translation>
  </message>
  <message>
   <source>Change appearance</source>
   <extracomment>views/appearance</extracomment>
   <translation>Cambiar el aspecto</translation>
  </message>
  <message>
   <source>Mark rows</source>
   <extracomment>views/appearance</extracomment>
   <translation>Marcar filas</translation>
  </message>
  <message>
   <source>Shown</source>
   <extracomment>views/choose</extracomment>
   <translation>Qué se muestra</translation>
  </message>
  <message>
   <source>What is compared.</source>
   <extracomment>views/choose</extracomment>
   <translation>Qué se compara.</translation>
  </message>
  <message>
   <source>Open…</source>
   <extracomment>views/choose</extracomment>
   <translation>Abrir…</translation>
  </message>
  <message>
   <source>Solution</source>
   <extracomment>views/choose</extracomment>
   <translation>Solución</translation>
  </message>
  <message>
   <source>Opens one of the solutions.</source>
   <extracomment>views/choose</extracomment>
   <translation>Abre una de las soluciones.</translation>
  </message>
  <message>
   <source>Try the sizes again</source>
   <extracomment>views/choose</extracomment>
   <translation>Volver a probar los tamaños</translation>
  </message>
  <message>
   <source>Which measure of each size is shown.</source>
   <extracomment>views/choose</extracomment>
   <translation>Qué medida se muestra para cada tamaño.</translation>
  </message>
  <message>
   <source>Try other sizes</source>
   <extracomment>views/choose</extracomment>
   <translation>Probar otros tamaños</translation>
  </message>
  <message>
   <source>Shows what another fuzzifier would do to these clusters.</source>
   <extracomment>views/choose</extracomment>
   <translation>Muestra qué haría otro exponente difuso con estos clústeres.</translation>
  </message>
  <message>
   <source>Side by side</source>
   <extracomment>views/choose</extracomment>
   <translation>Lado a lado</translation>
  </message>
  <message>
   <source>Fit and fuzziness</source>
   <extracomment>views/choose</extracomment>
   <translation>Ajuste y difusidad</translation>
  </message>
  <message>
   <source>Click a size to open it</source>
   <extracomment>views/choose</extracomment>
   <translation>Haga clic en un tamaño para abrirlo</translation>
  </message>
  <message>
   <source>The solutions are compared when the run has finished.</source>
   <extracomment>views/choose</extracomment>
   <translation>Las soluciones se comparan al terminar la ejecución.</translation>
  </message>
  <message>
   <source>Trying 2 to 8 clusters</source>
   <extracomment>workspace/solutions</extracomment>
   <translation>Probando de 2 a 8 clústeres</translation>
  </message>
  <message>
   <source>Trying other fuzziness</source>
   <extracomment>views/choose</extracomment>
   <translation>Probando otra difusidad</translation>
  </message>
  <message>
   <source>Use s = {fuzzifier:g}</source>
   <extracomment>views/choose</extracomment>
   <translation>Usar s = {fuzzifier:g}</translation>
  </message>
  <message>
   <source>Choosing the number of clusters</source>
   <extracomment>results/run</extracomment>
   <translation>Eligiendo el número de clústeres</translation>
  </message>
  <message>
   <source>Fuzzy VAF {vaf:.1%}</source>
   <extracomment>views/choose</extracomment>
   <translation>VAF difusa {vaf:.1%}</translation>
  </message>
  <message>
   <source>Members: {names}.</source>
   <extracomment>results/branches</extracomment>
   <translation>Miembros: {names}.</translation>
  </message>
  <message>
   <source>Compare with</source>
   <extracomment>views/compare</extracomment>
   <translation>Comparar con</translation>
  </message>
  <message>
   <source>The other two-mode algorithms, or an earlier result.</source>
   <extracomment>views/compare</extracomment>
   <translation>Los otros algoritmos bimodales o un resultado anterior.</translation>
  </message>
  <message>
   <source>Run the comparison</source>
   <extracomment>views/compare</extracomment>
   <translation>Ejecutar la comparación</translation>
  </message>
  <message>
   <source>Who moved?</source>
   <extracomment>views/compare</extracomment>
   <translation>¿Quién cambió?</translation>
  </message>
  <message>
   <source>Click to open this result</source>
   <extracomment>views/compare</extracomment>
   <translation>Haga clic para abrir este resultado</translation>
  </message>
  <message>
   <source>Comparing the algorithms</source>
   <extracomment>views/compare</extracomment>
   <translation>Comparando los algoritmos</translation>
  </message>
  <message>
   <source>The other algorithms</source>
   <extracomment>views/compare</extracomment>
   <translation>Los otros algoritmos</translation>
  </message>
  <message>
   <source>Type a label, a number or a column's name, and press Enter for the next match.</source>
   <extracomment>views/data</extracomment>
   <translation>Escriba una etiqueta, un número o el nombre de una columna, y presione Intro para ir a la siguiente coincidencia.</translation>
  </message>
  <message>
   <source>Click a column's name to sort, or its kind or role to change it in all selected columns.</source>
   <extracomment>views/data</extracomment>
   <translation>Haga clic en el nombre para ordenar, o en el tipo o el rol para cambiarlo en las columnas seleccionadas.</translation>
  </message>
  <message>
   <source>{text} is nowhere in the table.</source>
   <extracomment>views/data</extracomment>
   <translation>{text} no aparece en la tabla.</translation>
  </message>
  <message>
   <source>Searching</source>
   <extracomment>views/data</extracomment>
   <translation>Buscando</translation>
  </message>
  <message>
   <source>Sorting</source>
   <extracomment>views/data</extracomment>
   <translation>Ordenando</translation>
  </message>
  <message>
   <source>Select columns that hold text answers, with at most {n} different ones.</source>
   <extracomment>views/editing</extracomment>
   <translation>Seleccione columnas con respuestas de texto, con {n} distintas como máximo.</translation>
  </message>
  <message>
   <source>Rename column</source>
   <extracomment>editing/columns</extracomment>
   <translation>Renombrar columna</translation>
  </message>
  <message>
   <source>Name</source>
   <extracomment>views/editing</extracomment>
   <translation>Nombre</translation>
  </message>
  <message>
   <source>Clear cells</source>
   <extracomment>views/editing</extracomment>
   <translation>Borrar celdas</translation>
  </message>
  <message>
   <source>Paste</source>
   <extracomment>views/editing</extracomment>
   <translation>Pegar</translation>
  </message>
  <message>
   <source>Copying</source>
   <extracomment>views/editing</extracomment>
   <translation>Copiando</translation>
  </message>
  <message>
   <source>Close the details</source>
   <extracomment>views/figure_view</extracomment>
   <translation>Cerrar los detalles</translation>
  </message>
  <message>
   <source>Rename cluster</source>
   <extracomment>views/figure_view</extracomment>
   <translation>Renombrar clúster</translation>
  </message>
  <message>
   <source>Zoom out</source>
   <extracomment>views/figure_view</extracomment>
   <translation>Alejar</translation>
  </message>
  <message>
   <source>Zoom in</source>
   <extracomment>views/figure_view</extracomment>
   <translation>Acercar</translation>
  </message>
  <message>
   <source>Show all</source>
   <extracomment>views/figure_view</extracomment>
   <translation>Ver todo</translation>
  </message>
  <message>
   <source>Zoom out fully</source>
   <extracomment>views/figure_view</extracomment>
   <translation>Alejar del todo</translation>
  </message>
  <message>
   <source>Rename…</source>
   <extracomment>views/figure_view</extracomment>
   <translation>Renombrar…</translation>
  </message>
  <message>
   <source>Recolour…</source>
   <extracomment>views/figure_view</extracomment>
   <translation>Cambiar el color…</translation>
  </message>
  <message>
   <source>Recolour cluster</source>
   <extracomment>views/figure_view</extracomment>
   <translation>Cambiar el color del clúster</translation>
  </message>
  <message>
   <source>Name all clusters…</source>
   <extracomment>views/figure_view</extracomment>
   <translation>Nombrar todos…</translation>
  </message>
  <message>
   <source>Draw a loop to select rows, scroll to zoom, Shift-drag to pan</source>
   <extracomment>views/map</extracomment>
   <translation>Rodee filas para seleccionarlas; rueda: zoom; Mayús+arrastrar: mover</translation>
  </message>
  <message>
   <source>Principal components</source>
   <extracomment>views/map_appearance</extracomment>
   <translation>Componentes principales</translation>
  </message>
  <message>
   <source>Two columns</source>
   <extracomment>views/map_appearance</extracomment>
   <translation>Dos columnas</translation>
  </message>
  <message>
   <source>Coordinates, at equal scale</source>
   <extracomment>views/map_appearance</extracomment>
   <translation>Coordenadas, a igual escala</translation>
  </message>
  <message>
   <source>Axes</source>
   <extracomment>views/map_appearance</extracomment>
   <translation>Ejes</translation>
  </message>
  <message>
   <source>Leading columns as arrows</source>
   <extracomment>views/map_appearance</extracomment>
   <translation>Columnas principales como flechas</translation>
  </message>
  <message>
   <source>Colour by</source>
   <extracomment>views/map_appearance</extracomment>
   <translation>Colorear por</translation>
  </message>
  <message>
   <source>Change the map's axes</source>
   <extracomment>views/map_appearance</extracomment>
   <translation>Cambiar los ejes del mapa</translation>
  </message>
  <message>
   <source>Change colours</source>
   <extracomment>views/matrix_appearance</extracomment>
   <translation>Cambiar los colores</translation>
  </message>
  <message>
   <source>Component {number}</source>
   <extracomment>views/map_appearance</extracomment>
   <translation>Componente {number}</translation>
  </message>
  <message>
   <source>Across</source>
   <extracomment>views/map_appearance</extracomment>
   <translation>Horizontal</translation>
  </message>
  <message>
   <source>Up</source>
   <extracomment>views/map_appearance</extracomment>
   <translation>Vertical</translation>
  </message>
  <message>
   <source>Matrix</source>
   <extracomment>views/matrix</extracomment>
   <translation>Matriz</translation>
  </message>
  <message>
   <source>Values shown</source>
   <extracomment>views/matrix</extracomment>
   <translation>Valores mostrados</translation>
  </message>
  <message>
   <source>Which values colour the matrix.</source>
   <extracomment>views/matrix</extracomment>
   <translation>Qué valores colorean la matriz.</translation>
  </message>
  <message>
   <source>Scroll to zoom, click a block, Shift-drag to select rows</source>
   <extracomment>views/matrix</extracomment>
   <translation>Rueda: zoom; clic: bloque; Mayús+arrastrar: seleccionar filas</translation>
  </message>
  <message>
   <source>Colours</source>
   <extracomment>views/matrix_appearance</extracomment>
   <translation>Colores</translation>
  </message>
  <message>
   <source>Strips for the rows</source>
   <extracomment>views/matrix_appearance</extracomment>
   <translation>Franjas de las filas</translation>
  </message>
  <message>
   <source>Strips for the columns</source>
   <extracomment>views/matrix_appearance</extracomment>
   <translation>Franjas de las columnas</translation>
  </message>
  <message>
   <source>Low end of the scale</source>
   <extracomment>views/matrix_appearance</extracomment>
   <translation>Extremo inferior de la escala</translation>
  </message>
  <message>
   <source>High end of the scale</source>
   <extracomment>views/matrix_appearance</extracomment>
   <translation>Extremo superior de la escala</translation>
  </message>
  <message>
   <source>Type two numbers, the lower first.</source>
   <extracomment>views/matrix_appearance</extracomment>
   <translation>Escriba dos números, primero el menor.</translation>
  </message>
  <message>
   <source>Scale's limits</source>
   <extracomment>views/matrix_appearance</extracomment>
   <translation>Límites de la escala</translation>
  </message>
  <message>
   <source>Change the scale's limits</source>
   <extracomment>views/matrix_appearance</extracomment>
   <translation>Cambiar los límites de la escala</translation>
  </message>
  <message>
   <source>Change strips</source>
   <extracomment>views/matrix_appearance</extracomment>
   <translation>Cambiar las franjas</translation>
  </message>
  <message>
   <source>Curves, as analysed</source>
   <extracomment>views/profiles</extracomment>
   <translation>Curvas, datos analizados</translation>
  </message>
  <message>
   <source>Curves, original values</source>
   <extracomment>views/profiles</extracomment>
   <translation>Curvas, valores originales</translation>
  </message>
  <message>
   <source>Overview</source>
   <extracomment>views/profiles</extracomment>
   <translation>Vista general</translation>
  </message>
  <message>
   <source>Most telling first</source>
   <extracomment>views/profiles</extracomment>
   <translation>Por relevancia</translation>
  </message>
  <message>
   <source>File's order</source>
   <extracomment>views/profiles</extracomment>
   <translation>Orden del archivo</translation>
  </message>
  <message>
   <source>By column cluster</source>
   <extracomment>views/profiles</extracomment>
   <translation>Por clúster de columnas</translation>
  </message>
  <message>
   <source>The cluster that is described beside the profiles.</source>
   <extracomment>views/profiles</extracomment>
   <translation>El clúster que se describe junto a los perfiles.</translation>
  </message>
  <message>
   <source>Columns shown</source>
   <extracomment>views/profiles</extracomment>
   <translation>Columnas mostradas</translation>
  </message>
  <message>
   <source>Which columns are profiled.</source>
   <extracomment>views/profiles</extracomment>
   <translation>De qué columnas se muestra el perfil.</translation>
  </message>
  <message>
   <source>Order</source>
   <extracomment>views/profiles</extracomment>
   <translation>Orden</translation>
  </message>
  <message>
   <source>The order of the profiled columns.</source>
   <extracomment>views/profiles</extracomment>
   <translation>El orden de las columnas en los perfiles.</translation>
  </message>
  <message>
   <source>Core membership (α)</source>
   <extracomment>wording/record</extracomment>
   <translation>Pertenencia del núcleo (α)</translation>
  </message>
  <message>
   <source>Rows with at least this membership are core members, and the others borderline.</source>
   <extracomment>views/profiles</extracomment>
   <translation>Las filas con al menos esta pertenencia forman el núcleo; las demás son limítrofes.</translation>
  </message>
  <message>
   <source>Check stability</source>
   <extracomment>views/profiles</extracomment>
   <translation>Comprobar estabilidad</translation>
  </message>
  <message>
   <source>Repeats the analysis on resamples and on shuffled copies, to see which clusters are real.</source>
   <extracomment>views/profiles</extracomment>
   <translation>Repite el análisis con remuestras y copias barajadas para ver qué clústeres son reales.</translation>
  </message>
  <message>
   <source>Resampling</source>
   <extracomment>views/profiles</extracomment>
   <translation>Remuestreando</translation>
  </message>
  <message>
   <source>Core from α = {alpha:.2f}</source>
   <extracomment>views/profiles</extracomment>
   <translation>Núcleo desde α = {alpha:.2f}</translation>
  </message>
  <message>
   <source>Sort the profiles</source>
   <extracomment>views/profiles</extracomment>
   <translation>Ordenar los perfiles</translation>
  </message>
  <message>
   <source>Change α</source>
   <extracomment>views/profiles</extracomment>
   <translation>Cambiar α</translation>
  </message>
  <message>
   <source>If</source>
   <extracomment>views/rules</extracomment>
   <translation>Si</translation>
  </message>
  <message>
   <source>or if</source>
   <extracomment>views/rules</extracomment>
   <translation>o si</translation>
  </message>
  <message>
   <source>Columns in the typing tool</source>
   <extracomment>views/rules</extracomment>
   <translation>Columnas del clasificador</translation>
  </message>
  <message>
   <source>More columns place a row better, and take longer to ask. Or click a bar.</source>
   <extracomment>views/rules</extracomment>
   <translation>Más columnas sitúan mejor una fila, pero alargan el cuestionario. También puede hacer clic en una barra.</translation>
  </message>
  <message>
   <source>Export typing tool…</source>
   <extracomment>views/rules</extracomment>
   <translation>Exportar clasificador…</translation>
  </message>
  <message>
   <source>Click to take the columns down to this one</source>
   <extracomment>views/rules</extracomment>
   <translation>Haga clic para tomar las columnas hasta esta</translation>
  </message>
  <message>
   <source>Change the typing tool</source>
   <extracomment>views/rules</extracomment>
   <translation>Cambiar el clasificador</translation>
  </message>
  <message>
   <source>The rules are made when the run has ended.</source>
   <extracomment>views/rules</extracomment>
   <translation>Las reglas se obtienen al terminar la ejecución.</translation>
  </message>
  <message>
   <source>and</source>
   <extracomment>views/rules</extracomment>
   <translation>y</translation>
  </message>
  <message>
   <source>Split into several parts</source>
   <extracomment>views/tree</extracomment>
   <translation>Dividir en varias partes</translation>
  </message>
  <message>
   <source>A prototype is a mean in which members count by their membership. A node's memberships are the sums of its children's.</source>
   <extracomment>views/tree</extracomment>
   <translation>Un prototipo es una media en la que cada miembro cuenta según su pertenencia. Las pertenencias a un nodo son la suma de las de sus hijos.</translation>
  </message>
  <message>
   <source>Cut</source>
   <extracomment>views/tree</extracomment>
   <translation>Corte</translation>
  </message>
  <message>
   <source>The number of clusters at which the tree is cut; the dashed line drags too.</source>
   <extracomment>views/tree</extracomment>
   <translation>El número de clústeres en que se corta el árbol; también puede arrastrar la línea discontinua.</translation>
  </message>
  <message>
   <source>Next node</source>
   <extracomment>views/tree</extracomment>
   <translation>Siguiente nodo</translation>
  </message>
  <message>
   <source>Select each node in turn</source>
   <extracomment>views/tree</extracomment>
   <translation>Seleccionar los nodos uno por uno</translation>
  </message>
  <message>
   <source>Number of parts</source>
   <extracomment>views/tree</extracomment>
   <translation>Número de partes</translation>
  </message>
  <message>
   <source>{name}, with this number of clusters.</source>
   <extracomment>views/tree</extracomment>
   <translation>{name}, con este número de clústeres.</translation>
  </message>
  <message>
   <source>Pass on to</source>
   <extracomment>views/tree</extracomment>
   <translation>Pasar a</translation>
  </message>
  <message>
   <source>Unfold</source>
   <extracomment>views/tree</extracomment>
   <translation>Desplegar</translation>
  </message>
  <message>
   <source>Fold</source>
   <extracomment>views/tree</extracomment>
   <translation>Plegar</translation>
  </message>
  <message>
   <source>Split into several parts…</source>
   <extracomment>views/tree</extracomment>
   <translation>Dividir en varias partes…</translation>
  </message>
  <message>
   <source>Prototype and memberships…</source>
   <extracomment>views/tree</extracomment>
   <translation>Prototipo y pertenencias…</translation>
  </message>
  <message>
   <source>Move the cut</source>
   <extracomment>workspace/solutions</extracomment>
   <translation>Mover el corte</translation>
  </message>
  <message>
   <source>Merge into one leaf</source>
   <extracomment>views/tree</extracomment>
   <translation>Unir en una hoja</translation>
  </message>
  <message>
   <source>Split further</source>
   <extracomment>views/tree</extracomment>
   <translation>Dividir más</translation>
  </message>
  <message>
   <source>Something unexpected went wrong. Your work is still here; save it before you go on. The details are in {log}.</source>
   <extracomment>workspace/recovery</extracomment>
   <translation>Ocurrió un error inesperado. Su trabajo sigue aquí; guárdelo antes de continuar. Los detalles están en {log}.</translation>
  </message>
  <message>
   <source>FuzzyDesk did not close properly, and kept your unsaved work.</source>
   <extracomment>workspace/recovery</extracomment>
   <translation>FuzzyDesk no se cerró correctamente y conservó su trabajo sin guardar.</translation>
  </message>
  <message>
   <source>If you no longer need it:</source>
   <extracomment>workspace/recovery</extracomment>
   <translation>Si ya no lo necesita:</translation>
  </message>
  <message>
   <source>Autosave failed, so save your project yourself. {cause}</source>
   <extracomment>workspace/recovery</extracomment>
   <translation>Falló el guardado automático; guarde usted el proyecto. {cause}</translation>
  </message>
  <message>
   <source>Copy the details</source>
   <extracomment>workspace/recovery</extracomment>
   <translation>Copiar los detalles</translation>
  </message>
  <message>
   <source>Recover it</source>
   <extracomment>workspace/recovery</extracomment>
   <translation>Recuperarlo</translation>
  </message>
  <message>
   <source>Discard it</source>
   <extracomment>workspace/recovery</extracomment>
   <translation>Descartarlo</translation>
  </message>
  <message>
   <source>Preparing the values</source>
   <extracomment>workspace/runner</extracomment>
   <translation>Preparando los valores</translation>
  </message>
  <message>
   <source>Stopping</source>
   <extracomment>workspace/runner</extracomment>
   <translation>Deteniendo</translation>
  </message>
  <message>
   <source>The table changed while “{action}” was being done. Do it again.</source>
   <extracomment>workspace/workspace</extracomment>
   <translation>La tabla cambió durante la acción «{action}». Repítala.</translation>
  </message>
  <message>
   <source>There is not enough memory for this. Close other programs, or leave out some rows or columns.</source>
   <extracomment>fuzzydesk/messages</extracomment>
   <translation>No hay memoria suficiente. Cierre otros programas o excluya algunas filas o columnas.</translation>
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
    <numerusform>{n} columna</numerusform>
    <numerusform>{n} columnas</numerusform>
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
   <translation>{most} y {last}</translation>
  </message>
  <message>
   <source>Fuzzy c-means</source>
   <extracomment>c_means/method</extracomment>
   <translation>C-medias difusas</translation>
  </message>
  <message>
   <source>c-means</source>
   <extracomment>c_means/method</extracomment>
   <translation>c-medias</translation>
  </message>
  <message>
   <source>Clusters of rows</source>
   <extracomment>c_means/method</extracomment>
   <translation>Clústeres de filas</translation>
  </message>
  <message>
   <source>Fuzzy c-means: groups of rows, each around its own centre.</source>
   <extracomment>c_means/method</extracomment>
   <translation>C-medias difusas: grupos de filas, cada uno en torno a su centro.</translation>
  </message>
  <message>
   <source>Suggested because categories are among the analysed columns.</source>
   <extracomment>c_means/method</extracomment>
   <translation>Se sugiere porque hay categorías entre las columnas analizadas.</translation>
  </message>
  <message>
   <source>Suggested because the columns are too few to form groups.</source>
   <extracomment>c_means/method</extracomment>
   <translation>Se sugiere porque hay muy pocas columnas para formar grupos.</translation>
  </message>
  <message>
   <source>Suggested because the columns are counts, or differ in their ranges.</source>
   <extracomment>c_means/method</extracomment>
   <translation>Se sugiere porque las columnas son recuentos o difieren en su rango.</translation>
  </message>
  <message>
   <source>A start, a tolerance and an iteration limit apply to round clusters only. Choose that shape, or leave them automatic.</source>
   <extracomment>c_means/method</extracomment>
   <translation>La partición inicial, la tolerancia y el límite de iteraciones solo valen para clústeres redondos. Elija esa forma o déjelos en automático.</translation>
  </message>
  <message>
   <source>Memberships follow the rule of fuzzy c-means (Bezdek 1981) with fuzzifier s = {fuzzifier:g}, applied to the distances of that model.</source>
   <extracomment>c_means/shapes</extracomment>
   <translation>Las pertenencias siguen la regla de las c-medias difusas (Bezdek 1981) con exponente difuso s = {fuzzifier:g}, aplicada a las distancias de ese modelo.</translation>
  </message>
  <message>
   <source>To place a row, its missing numbers were estimated from its other values. Means and shares use only the values that were given.</source>
   <extracomment>c_means/shapes</extracomment>
   <translation>Para asignar una fila, sus números faltantes se estimaron a partir de sus demás valores. Las medias y las proporciones usan solo los valores observados.</translation>
  </message>
  <message>
   <source>Rows were clustered by fuzzy c-means (Bezdek 1981) with K = {rows} and fuzzifier s = {fuzzifier:g}, starting from the best crisp partition found (seed {seed}).</source>
   <extracomment>c_means/shapes</extracomment>
   <translation>Las filas se agruparon mediante c-medias difusas (Bezdek 1981) con K = {rows} y exponente difuso s = {fuzzifier:g}, a partir de la mejor partición nítida encontrada (semilla {seed}).</translation>
  </message>
  <message>
   <source>Rows were divided into K = {rows} clusters of one shared elliptical shape: a Gaussian mixture with equal proportions and a common covariance on the leading principal components, fitted by EM (Celeux and Govaert 1995; seed {seed}).</source>
   <extracomment>c_means/shapes</extracomment>
   <translation>Las filas se dividieron en K = {rows} clústeres de una misma forma elíptica: una mezcla gaussiana con proporciones iguales y covarianza común sobre las primeras componentes principales, ajustada por EM (Celeux y Govaert 1995; semilla {seed}).</translation>
  </message>
  <message>
   <source>Rows were divided into K = {rows} latent classes (Goodman 1974), fitted by EM (seed {seed}). Each class has its own shares of the categories' answers; any numbers are Gaussian, with a common covariance on their leading principal components.</source>
   <extracomment>c_means/shapes</extracomment>
   <translation>Las filas se dividieron en K = {rows} clases latentes (Goodman 1974), ajustadas por EM (semilla {seed}). Cada clase tiene sus propias proporciones de las respuestas a las categorías; los números, si los hay, son gaussianos, con covarianza común sobre sus primeras componentes principales.</translation>
  </message>
  <message>
   <source>The K = {rows} clusters are the table's distinct groups, as found.</source>
   <extracomment>c_means/shapes</extracomment>
   <translation>Los K = {rows} clústeres son los grupos distintos de la tabla, tal como se hallaron.</translation>
  </message>
  <message>
   <source>Shape</source>
   <extracomment>c_means/shapes</extracomment>
   <translation>Forma</translation>
  </message>
  <message>
   <source>The form of the clusters. Round is plain c-means. A shared ellipse allows for numbers that vary together, and latent classes suit categories.</source>
   <extracomment>c_means/shapes</extracomment>
   <translation>La forma de los clústeres. Redonda son las c-medias simples. Una elipse común tiene en cuenta los números que varían juntos, y las clases latentes convienen a las categorías.</translation>
  </message>
  <message>
   <source>Round</source>
   <extracomment>c_means/shapes</extracomment>
   <translation>Redonda</translation>
  </message>
  <message>
   <source>Shared ellipse</source>
   <extracomment>c_means/shapes</extracomment>
   <translation>Elipse común</translation>
  </message>
  <message>
   <source>Latent classes</source>
   <extracomment>c_means/shapes</extracomment>
   <translation>Clases latentes</translation>
  </message>
  <message>
   <source>Shape of the groups</source>
   <extracomment>c_means/shapes</extracomment>
   <translation>Forma de los grupos</translation>
  </message>
  <message>
   <source>Missing cells were left out of the criterion; none was imputed.</source>
   <extracomment>methods/facts</extracomment>
   <translation>Las celdas faltantes se excluyeron del criterio; no se imputó ninguna.</translation>
  </message>
  <message numerus="yes">
   <source>{n} cluster</source>
   <extracomment>methods/facts</extracomment>
   <translation>
    <numerusform>{n} clúster</numerusform>
    <numerusform>{n} clústeres</numerusform>
   </translation>
  </message>
  <message>
   <source>The {rows} are left in one cluster.</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>El análisis deja {rows} en un solo clúster.</translation>
  </message>
  <message>
   <source>The {rows} are divided into {clusters}, which explain {vaf:.1%} of the variance (VAF).</source>
   <extracomment>methods/facts</extracomment>
   <translation>El análisis divide {rows} en {clusters}, lo que explica el {vaf:.1%} de la varianza (VAF).</translation>
  </message>
  <message>
   <source>The {rows} are divided into {clusters}, which explain {vaf:.1%} of the variance (VAF; fuzzy VAF {fuzzy:.1%}).</source>
   <extracomment>methods/facts</extracomment>
   <translation>El análisis divide {rows} en {clusters}, lo que explica el {vaf:.1%} de la varianza (VAF; VAF difusa {fuzzy:.1%}).</translation>
  </message>
  <message>
   <source>Divisive fuzzy hierarchy</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>Jerarquía difusa divisiva</translation>
  </message>
  <message>
   <source>A tree of clusters</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>Un árbol de clústeres</translation>
  </message>
  <message>
   <source>Fuzzy hierarchy: how many clusters there are, and how they nest.</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>Jerarquía difusa: cuántos clústeres hay y cómo se anidan.</translation>
  </message>
  <message>
   <source>A divisive fuzzy hierarchy (after Dumitrescu 1988) was grown by fuzzy two-way splits. Its leaves were refined together as Student-t clusters, and their number was chosen by the ICL criterion and the density valleys between them (seed {seed}).</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>Se construyó una jerarquía difusa divisiva (basada en Dumitrescu 1988) mediante divisiones binarias difusas. Sus hojas se refinaron conjuntamente como clústeres t de Student, y su número se eligió según el criterio ICL y los valles de densidad entre ellas (semilla {seed}).</translation>
  </message>
  <message>
   <source>Their best split has a polarization of {reached:.2f}, below the threshold of {threshold:g}: lower the threshold, or choose the automatic procedure.</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>Su mejor división tiene una polarización de {reached:.2f}, inferior al umbral de {threshold:g}: baje el umbral o elija el procedimiento automático.</translation>
  </message>
  <message numerus="yes">
   <source>Tree of {n} cluster</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>
    <numerusform>Árbol de {n} clúster</numerusform>
    <numerusform>Árbol de {n} clústeres</numerusform>
   </translation>
  </message>
  <message>
   <source>A divisive fuzzy hierarchy (after Dumitrescu 1988) was grown, with any distinct groups at its top. Below them it was divided by the consensus of many Ward, spectral and mixture partitions (Fred and Jain 2005), and then by two-means; heights are Ward's distances.</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>Se construyó una jerarquía difusa divisiva (según Dumitrescu 1988), con los grupos bien diferenciados, si los había, en su parte superior. Por debajo se dividió según el consenso de muchas particiones de Ward, espectrales y por mezclas (Fred y Jain 2005), y después por dos medias; las alturas son distancias de Ward.</translation>
  </message>
  <message>
   <source>The tree, as you edited it, divides the {members} into {clusters}.</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>El árbol, tal como usted lo editó, divide {members} en {clusters}.</translation>
  </message>
  <message>
   <source>Where it is cut, the tree divides the {members} into {clusters}.</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>En el corte, el árbol divide {members} en {clusters}.</translation>
  </message>
  <message>
   <source>The fuzzifier was s = {fuzzifier:g}.</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>El exponente de difusidad fue s = {fuzzifier:g}.</translation>
  </message>
  <message>
   <source>A divisive fuzzy hierarchy (Dumitrescu 1988) was grown with fuzzifier s = {fuzzifier:g}, keeping each split with a polarization of at least {threshold:g}.</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>Se construyó una jerarquía difusa divisiva (Dumitrescu 1988) con exponente difuso s = {fuzzifier:g}, conservando cada división con una polarización de al menos {threshold:g}.</translation>
  </message>
  <message>
   <source>The clusters explain {vaf:.1%} of the variance (VAF).</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>Los clústeres explican el {vaf:.1%} de la varianza (VAF).</translation>
  </message>
  <message>
   <source>Distances were measured in the adaptive metric.</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>Las distancias se midieron con la métrica adaptativa.</translation>
  </message>
  <message>
   <source>Distances were measured in the plain, Euclidean metric.</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>Las distancias se midieron con la métrica simple, la euclidiana.</translation>
  </message>
  <message>
   <source>In a division, a missing cell counted as the mean of the cluster being divided; means and profiles use observed cells only.</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>En una división, una celda faltante contó como la media del grupo que se dividía; las medias y los perfiles usan solo las celdas observadas.</translation>
  </message>
  <message>
   <source>A row with missing cells was placed by its other cells, on principal components found with the gaps filled at random; means and profiles use observed cells only.</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>Cada fila con celdas faltantes se situó según sus demás celdas, sobre componentes principales obtenidos rellenando los huecos al azar; las medias y los perfiles usan solo las celdas observadas.</translation>
  </message>
  <message>
   <source>To place a row with missing cells, values were borrowed from its nearest rows; means and profiles use observed cells only.</source>
   <extracomment>hierarchy/method</extracomment>
   <translation>Para ubicar una fila con celdas faltantes se tomaron valores de sus filas más cercanas; las medias y los perfiles solo usan celdas observadas.</translation>
  </message>
  <message>
   <source>Whether the tree groups the rows, the columns, or both in two trees.</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>Si el árbol agrupa las filas, las columnas o ambas en dos árboles.</translation>
  </message>
  <message>
   <source>Procedure</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>Procedimiento</translation>
  </message>
  <message>
   <source>FuzzyDesk's procedure looks for gaps and needs no setting. Dumitrescu's classic one keeps each split that is polarized enough.</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>El procedimiento de FuzzyDesk busca huecos y no necesita ajustes. El clásico de Dumitrescu conserva cada división lo bastante polarizada.</translation>
  </message>
  <message>
   <source>classic</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>clásico</translation>
  </message>
  <message>
   <source>Threshold</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>Umbral</translation>
  </message>
  <message>
   <source>The classic procedure keeps each split that is at least this polarized.</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>El procedimiento clásico conserva cada división con al menos esta polarización.</translation>
  </message>
  <message>
   <source>threshold {threshold:g}</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>umbral {threshold:g}</translation>
  </message>
  <message>
   <source>Metric</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>Métrica</translation>
  </message>
  <message>
   <source>The adaptive metric keeps a small cluster from being swallowed by a large one.</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>La métrica adaptativa evita que un clúster grande absorba a uno pequeño.</translation>
  </message>
  <message>
   <source>adaptive metric</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>métrica adaptativa</translation>
  </message>
  <message>
   <source>Rows and columns</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>Filas y columnas</translation>
  </message>
  <message>
   <source>Classic (Dumitrescu)</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>Clásico (Dumitrescu)</translation>
  </message>
  <message>
   <source>Plain</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>Simple</translation>
  </message>
  <message>
   <source>Adaptive</source>
   <extracomment>hierarchy/options</extracomment>
   <translation>Adaptativa</translation>
  </message>
  <message numerus="yes">
   <source>{n} cluster, VAF {vaf:.1%}</source>
   <extracomment>methods/method</extracomment>
   <translation>
    <numerusform>{n} clúster, VAF {vaf:.1%}</numerusform>
    <numerusform>{n} clústeres, VAF {vaf:.1%}</numerusform>
   </translation>
  </message>
  <message>
   <source>The clusters were found by this method: {name}.</source>
   <extracomment>methods/method</extracomment>
   <translation>Los clústeres se obtuvieron con este método: {name}.</translation>
  </message>
  <message>
   <source>Search effort</source>
   <extracomment>methods/options</extracomment>
   <translation>Esfuerzo</translation>
  </message>
  <message>
   <source>Multiplies how long the search for the best clusters goes on.</source>
   <extracomment>methods/options</extracomment>
   <translation>Multiplica la duración de la búsqueda de los mejores clústeres.</translation>
  </message>
  <message>
   <source>effort {effort:g}</source>
   <extracomment>methods/options</extracomment>
   <translation>esfuerzo {effort:g}</translation>
  </message>
  <message>
   <source>The search effort was {effort:g}.</source>
   <extracomment>methods/options</extracomment>
   <translation>El esfuerzo de búsqueda fue {effort:g}.</translation>
  </message>
  <message>
   <source>Iteration limit</source>
   <extracomment>methods/options</extracomment>
   <translation>Máx. iteraciones</translation>
  </message>
  <message>
   <source>The fuzzy descent ends after this many iterations at the latest.</source>
   <extracomment>methods/options</extracomment>
   <translation>El descenso difuso termina, a más tardar, tras este número de iteraciones.</translation>
  </message>
  <message>
   <source>iteration limit {iterations}</source>
   <extracomment>methods/options</extracomment>
   <translation>límite de iteraciones {iterations}</translation>
  </message>
  <message>
   <source>The iteration limit was {iterations}.</source>
   <extracomment>methods/options</extracomment>
   <translation>El límite de iteraciones fue {iterations}.</translation>
  </message>
  <message>
   <source>Tolerance</source>
   <extracomment>methods/options</extracomment>
   <translation>Tolerancia</translation>
  </message>
  <message>
   <source>The fuzzy descent ends when an iteration lowers the criterion by less than this share of it, such as 1e-7.</source>
   <extracomment>methods/options</extracomment>
   <translation>El descenso difuso termina cuando una iteración reduce el criterio en menos de esta fracción, por ejemplo 1e-7.</translation>
  </message>
  <message>
   <source>tolerance {tolerance:g}</source>
   <extracomment>methods/options</extracomment>
   <translation>tolerancia {tolerance:g}</translation>
  </message>
  <message>
   <source>The tolerance for the criterion's relative change was {tolerance:g}.</source>
   <extracomment>methods/options</extracomment>
   <translation>La tolerancia para el cambio relativo del criterio fue {tolerance:g}.</translation>
  </message>
  <message>
   <source>{value} cannot be {name}. Use a number from {lowest:g} to {highest:g}.</source>
   <extracomment>methods/options</extracomment>
   <translation>{value} no es un valor válido para {name}. Use un número de {lowest:g} a {highest:g}.</translation>
  </message>
  <message>
   <source>There is no method {name}. Use one of {choices}.</source>
   <extracomment>methods/registry</extracomment>
   <translation>No existe el método {name}. Los métodos posibles son {choices}.</translation>
  </message>
  <message>
   <source>result #{number}</source>
   <extracomment>methods/settings</extracomment>
   <translation>resultado n.º {number}</translation>
  </message>
  <message>
   <source>the column {name}</source>
   <extracomment>methods/settings</extracomment>
   <translation>la columna {name}</translation>
  </message>
  <message>
   <source>an earlier result</source>
   <extracomment>methods/settings</extracomment>
   <translation>un resultado anterior</translation>
  </message>
  <message>
   <source>Two-mode algorithms compared on {name}</source>
   <extracomment>two_mode/algorithms</extracomment>
   <translation>Comparación de algoritmos bimodales en {name}</translation>
  </message>
  <message>
   <source>Repeat Castillo and Trejos's experiment on this table: six algorithms look for the same number of blocks, and their fit and time are set side by side.</source>
   <extracomment>two_mode/algorithms</extracomment>
   <translation>Repita en esta tabla el experimento de Castillo y Trejos: seis algoritmos buscan el mismo número de bloques, y se comparan su ajuste y su tiempo.</translation>
  </message>
  <message>
   <source>How the partition is searched for; the others are those of the published comparison.</source>
   <extracomment>two_mode/algorithms</extracomment>
   <translation>Cómo se busca la partición; los demás algoritmos son los de la comparación publicada.</translation>
  </message>
  <message>
   <source>The partition was found by this algorithm: {algorithm}.</source>
   <extracomment>two_mode/algorithms</extracomment>
   <translation>La partición se obtuvo con este algoritmo: {algorithm}.</translation>
  </message>
  <message>
   <source>FuzzyDesk's search chooses its fuzziness automatically, and gives up as much as 1% of the VAF for a better fuzzy VAF. Set Fuzziness to 1 for its best VAF.</source>
   <extracomment>two_mode/algorithms</extracomment>
   <translation>La búsqueda propia de FuzzyDesk elige la difusidad automáticamente y cede hasta un 1 % de la VAF a cambio de una mejor VAF difusa. Con Difusidad 1 da su mejor VAF.</translation>
  </message>
  <message>
   <source>FuzzyDesk's search</source>
   <extracomment>two_mode/algorithms</extracomment>
   <translation>Búsqueda propia</translation>
  </message>
  <message>
   <source>Two-mode k-means</source>
   <extracomment>two_mode/algorithms</extracomment>
   <translation>K-medias bimodal</translation>
  </message>
  <message>
   <source>Alternating exchanges</source>
   <extracomment>two_mode/algorithms</extracomment>
   <translation>Intercambios alternantes</translation>
  </message>
  <message>
   <source>Simulated annealing</source>
   <extracomment>two_mode/algorithms</extracomment>
   <translation>Recocido simulado</translation>
  </message>
  <message>
   <source>Fuzzy steps</source>
   <extracomment>two_mode/algorithms</extracomment>
   <translation>Pasos difusos</translation>
  </message>
  <message>
   <source>The paper's plain algorithm</source>
   <extracomment>two_mode/algorithms</extracomment>
   <translation>Algoritmo básico del artículo</translation>
  </message>
  <message>
   <source>Fuzzy two-mode partition</source>
   <extracomment>two_mode/method</extracomment>
   <translation>Partición bimodal difusa</translation>
  </message>
  <message>
   <source>two-mode</source>
   <extracomment>two_mode/method</extracomment>
   <translation>bimodal</translation>
  </message>
  <message>
   <source>Rows and columns together</source>
   <extracomment>two_mode/method</extracomment>
   <translation>Filas y columnas a la vez</translation>
  </message>
  <message>
   <source>Fuzzy two-mode partition: groups of rows, and the groups of columns in which they differ.</source>
   <extracomment>two_mode/method</extracomment>
   <translation>Partición bimodal difusa: grupos de filas y los grupos de columnas en que difieren.</translation>
  </message>
  <message>
   <source>Suggested because the columns are many and alike, so they may group too.</source>
   <extracomment>two_mode/method</extracomment>
   <translation>Se sugiere porque las columnas son muchas y semejantes, y también pueden agruparse.</translation>
  </message>
  <message>
   <source>{rows} × {columns} blocks, VAF {vaf:.1%}</source>
   <extracomment>two_mode/method</extracomment>
   <translation>{rows} × {columns} bloques, VAF {vaf:.1%}</translation>
  </message>
  <message>
   <source>{rows} × {columns} blocks, VAF {vaf:.1%}, rows alone {row_vaf:.1%}</source>
   <extracomment>two_mode/method</extracomment>
   <translation>{rows} × {columns} bloques, VAF {vaf:.1%}, solo filas {row_vaf:.1%}</translation>
  </message>
  <message>
   <source>The {rows} are divided into {row_clusters}, and the {columns} into {column_clusters}. The row clusters explain {vaf:.1%} of the differences between rows (VAF).</source>
   <extracomment>two_mode/method</extracomment>
   <translation>El análisis divide {rows} en {row_clusters}, y {columns} en {column_clusters}. Los clústeres de filas explican el {vaf:.1%} de las diferencias entre filas (VAF).</translation>
  </message>
  <message>
   <source>Rows and columns were clustered together into {rows} × {columns} blocks by fuzzy two-mode partitioning (Castillo and Trejos 2009) with fuzzifier s = {fuzzifier:g} (seed {seed}).</source>
   <extracomment>two_mode/method</extracomment>
   <translation>Las filas y las columnas se agruparon a la vez en {rows} × {columns} bloques mediante particionamiento bimodal difuso (Castillo y Trejos 2009), con exponente difuso s = {fuzzifier:g} (semilla {seed}).</translation>
  </message>
  <message>
   <source>The rows are left in one cluster, and the {columns} are divided into {clusters} by their means alone.</source>
   <extracomment>two_mode/method</extracomment>
   <translation>Las filas quedan en un solo clúster, y las {columns} se dividen en {clusters} solo por sus medias.</translation>
  </message>
  <message>
   <source>The whole table is one block.</source>
   <extracomment>two_mode/method</extracomment>
   <translation>Toda la tabla es un solo bloque.</translation>
  </message>
  <message>
   <source>This picture would be too large. Lower its resolution, or choose SVG or PDF.</source>
   <extracomment>painting/render</extracomment>
   <translation>Esta imagen sería demasiado grande. Reduzca su resolución o elija SVG o PDF.</translation>
  </message>
  <message>
   <source>There is no option {name}. See help(analyse), or the manual.</source>
   <extracomment>study/arguments</extracomment>
   <translation>No existe la opción {name}. Consulte help(analyse) o el manual.</translation>
  </message>
  <message>
   <source>{value} cannot be {name}. Use a whole number from 1.</source>
   <extracomment>study/arguments</extracomment>
   <translation>{value} no puede ser {name}. Use un número entero desde 1.</translation>
  </message>
  <message>
   <source>{value} is no number of clusters. Use auto, 3, or 3x4 for rows and columns.</source>
   <extracomment>study/arguments</extracomment>
   <translation>{value} no es un número de clústeres. Use auto, 3, o 3x4 para filas y columnas.</translation>
  </message>
  <message>
   <source>{name} was given two roles. Choose one.</source>
   <extracomment>study/arguments</extracomment>
   <translation>Se han dado dos roles a {name}. Elija uno.</translation>
  </message>
  <message>
   <source>{name} cannot be both a category and the weight.</source>
   <extracomment>study/arguments</extracomment>
   <translation>{name} no puede ser a la vez una categoría y el peso.</translation>
  </message>
  <message>
   <source>The table has no column {name}. The nearest names are {names}.</source>
   <extracomment>study/arguments</extracomment>
   <translation>La tabla no tiene la columna {name}. Los nombres más parecidos son {names}.</translation>
  </message>
  <message>
   <source>The table has no column {name} with values. Choose among {names}.</source>
   <extracomment>study/arguments</extracomment>
   <translation>La tabla no tiene ninguna columna {name} con valores. Elija entre {names}.</translation>
  </message>
  <message>
   <source>The two results have no rows in common. Choose another.</source>
   <extracomment>checks/difference</extracomment>
   <translation>Los dos resultados no tienen filas en común. Elija otro.</translation>
  </message>
  <message>
   <source>The table has too few different rows to resample.</source>
   <extracomment>checks/stability</extracomment>
   <translation>La tabla tiene muy pocas filas distintas para remuestrear.</translation>
  </message>
  <message>
   <source>All others</source>
   <extracomment>description/column_profile</extracomment>
   <translation>Todos los demás</translation>
  </message>
  <message>
   <source>A typing tool needs two or more clusters of rows, and {rows} or more rows that differ. Choose another result.</source>
   <extracomment>placing/guide</extracomment>
   <translation>Un clasificador necesita al menos dos clústeres de filas y {rows} filas distintas. Elija otro resultado.</translation>
  </message>
  <message>
   <source>Delete result</source>
   <extracomment>study/project</extracomment>
   <translation>Eliminar resultado</translation>
  </message>
  <message>
   <source>Change what rows are called</source>
   <extracomment>study/project</extracomment>
   <translation>Cambiar cómo se llaman las filas</translation>
  </message>
  <message numerus="yes">
   <source>From the {n} remaining column alone, {kept} of the first table's rows keep their cluster; guessing the largest gives {guess}.</source>
   <extracomment>results/assignment</extracomment>
   <translation>
    <numerusform>Solo con {n} columna restante, el {kept} de las filas de la primera tabla conserva su clúster; elegir siempre el mayor da el {guess}.</numerusform>
    <numerusform>Solo con las {n} columnas restantes, el {kept} de las filas de la primera tabla conserva su clúster; elegir siempre el mayor da el {guess}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} new row was assigned.</source>
   <extracomment>results/assignment</extracomment>
   <translation>
    <numerusform>Se asignó {n} fila nueva.</numerusform>
    <numerusform>Se asignaron {n} filas nuevas.</numerusform>
   </translation>
  </message>
  <message>
   <source>The new table has no values under {names}. Give its columns the same names as the first table's.</source>
   <extracomment>results/assignment</extracomment>
   <translation>La tabla nueva no tiene valores en {names}. Dé a sus columnas los mismos nombres que en la primera tabla.</translation>
  </message>
  <message>
   <source>Of the analysed columns, the new table has only {names}. From that alone, rows get their cluster no more often than by chance. Add other columns, with the same names as the first table's.</source>
   <extracomment>results/assignment</extracomment>
   <translation>De las columnas analizadas, la tabla nueva solo tiene {names}. Solo con eso, las filas no reciben su clúster más a menudo que por azar. Añada otras columnas, con los mismos nombres que en la primera tabla.</translation>
  </message>
  <message numerus="yes">
   <source>{n} new row was assigned, without the columns {names}, which it lacks.</source>
   <extracomment>results/assignment</extracomment>
   <translation>
    <numerusform>Se asignó {n} fila nueva sin usar las columnas que faltan: {names}.</numerusform>
    <numerusform>Se asignaron {n} filas nuevas sin usar las columnas que faltan: {names}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The answer {names} was not in the first table, and counts as missing.</source>
   <extracomment>results/assignment</extracomment>
   <translation>
    <numerusform>La respuesta {names} no estaba en la primera tabla y cuenta como faltante.</numerusform>
    <numerusform>Las respuestas {names} no estaban en la primera tabla y cuentan como faltantes.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{names} has values too low for a logarithm, a root or a share. They count as its lowest.</source>
   <extracomment>results/assignment</extracomment>
   <translation>
    <numerusform>{names} tiene valores demasiado bajos para un logaritmo, una raíz o una proporción. Cuentan como su mínimo.</numerusform>
    <numerusform>{names} tienen valores demasiado bajos para un logaritmo, una raíz o una proporción. Cuentan como su mínimo.</numerusform>
   </translation>
  </message>
  <message>
   <source>This result has no clusters of rows. Choose another.</source>
   <extracomment>results/assignment</extracomment>
   <translation>Este resultado no tiene clústeres de filas. Elija otro.</translation>
  </message>
  <message>
   <source>gap</source>
   <extracomment>results/branches</extracomment>
   <translation>hueco</translation>
  </message>
  <message>
   <source>division</source>
   <extracomment>results/branches</extracomment>
   <translation>división</translation>
  </message>
  <message>
   <source>A gap splits it into {first} and {second}, with polarization {polarization:.2f}.</source>
   <extracomment>results/branches</extracomment>
   <translation>Un hueco lo separa en {first} y {second}, con polarización {polarization:.2f}.</translation>
  </message>
  <message>
   <source>It is divided, with no gap, into {first} and {second}, with polarization {polarization:.2f}.</source>
   <extracomment>results/branches</extracomment>
   <translation>Se divide, sin hueco, en {first} y {second}, con polarización {polarization:.2f}.</translation>
  </message>
  <message>
   <source>It splits into {first} and {second}, with polarization {polarization:.2f} (1 is a clean split).</source>
   <extracomment>results/branches</extracomment>
   <translation>Se divide en {first} y {second}, con polarización {polarization:.2f} (1 es una división nítida).</translation>
  </message>
  <message>
   <source>The first branch differs from the second most in {columns}.</source>
   <extracomment>results/branches</extracomment>
   <translation>La primera rama difiere de la segunda sobre todo en {columns}.</translation>
  </message>
  <message>
   <source>Too many values are missing to say how its two branches differ.</source>
   <extracomment>results/branches</extracomment>
   <translation>Faltan demasiados valores para decir en qué difieren sus dos ramas.</translation>
  </message>
  <message>
   <source>Its two branches have the same means.</source>
   <extracomment>results/branches</extracomment>
   <translation>Sus dos ramas tienen las mismas medias.</translation>
  </message>
  <message>
   <source>Cluster {cluster}: {size}</source>
   <extracomment>wording/details</extracomment>
   <translation>Clúster {cluster}: {size}</translation>
  </message>
  <message>
   <source>Node at level {level}: {size}</source>
   <extracomment>results/branches</extracomment>
   <translation>Nodo del nivel {level}: {size}</translation>
  </message>
  <message>
   <source>A further split, with polarization {polarization:.2f}, was not real.</source>
   <extracomment>results/branches</extracomment>
   <translation>Una división más, con polarización {polarization:.2f}, no resultó real.</translation>
  </message>
  <message>
   <source>core</source>
   <extracomment>results/clusters</extracomment>
   <translation>núcleo</translation>
  </message>
  <message>
   <source>borderline</source>
   <extracomment>results/clusters</extracomment>
   <translation>limítrofe</translation>
  </message>
  <message>
   <source>far from every cluster</source>
   <extracomment>results/clusters</extracomment>
   <translation>lejos de todos los clústeres</translation>
  </message>
  <message>
   <source>too few values</source>
   <extracomment>results/clusters</extracomment>
   <translation>valores insuficientes</translation>
  </message>
  <message>
   <source>left out</source>
   <extracomment>results/clusters</extracomment>
   <translation>excluida</translation>
  </message>
  <message>
   <source>set aside</source>
   <extracomment>results/clusters</extracomment>
   <translation>apartada</translation>
  </message>
  <message numerus="yes">
   <source>The column {names} has no values, and takes no part.</source>
   <extracomment>results/prepare</extracomment>
   <translation>
    <numerusform>La columna {names} no tiene valores y no participa.</numerusform>
    <numerusform>Las columnas {names} no tienen valores y no participan.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The category {names} has only rare levels, too many to tell rows apart.</source>
   <extracomment>results/prepare</extracomment>
   <translation>
    <numerusform>La categoría {names} solo tiene niveles raros, demasiados para distinguir las filas.</numerusform>
    <numerusform>Las categorías {names} solo tienen niveles raros, demasiados para distinguir las filas.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The column {names} is constant: it was kept, but cannot tell rows apart.</source>
   <extracomment>results/prepare</extracomment>
   <translation>
    <numerusform>La columna {names} es constante: se conservó, pero no distingue unas filas de otras.</numerusform>
    <numerusform>Las columnas {names} son constantes: se conservaron, pero no distinguen unas filas de otras.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The row {names} has no values, and is in no cluster.</source>
   <extracomment>results/prepare</extracomment>
   <translation>
    <numerusform>La fila {names} no tiene valores y no está en ningún clúster.</numerusform>
    <numerusform>Las filas {names} no tienen valores y no están en ningún clúster.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The row {names} has no weight: it shaped no cluster, and joined the nearest.</source>
   <extracomment>results/prepare</extracomment>
   <translation>
    <numerusform>La fila {names} no tiene peso: no influyó en ningún clúster y se unió al más cercano.</numerusform>
    <numerusform>Las filas {names} no tienen peso: no influyeron en ningún clúster y se unieron al más cercano.</numerusform>
   </translation>
  </message>
  <message>
   <source>No column is set to be analysed. Give some columns the role Analyse.</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>No hay ninguna columna marcada para el análisis. Dé el rol «Analizar» a algunas columnas.</translation>
  </message>
  <message>
   <source>Every row is left out. Bring some rows back.</source>
   <extracomment>results/prepare</extracomment>
   <translation>Todas las filas están excluidas. Reincorpore algunas.</translation>
  </message>
  <message>
   <source>The table holds a value beyond 1e305, too large to work with. Correct it, or leave it empty.</source>
   <extracomment>results/prepare</extracomment>
   <translation>La tabla contiene un valor que supera 1e305, demasiado grande para los cálculos. Corríjalo o deje la celda vacía.</translation>
  </message>
  <message>
   <source>After the preparation every value is the same (constant), so there is nothing to cluster. Choose another preparation, or a table whose rows differ.</source>
   <extracomment>results/prepare</extracomment>
   <translation>Tras la preparación, todos los valores son iguales (constantes), así que no hay nada que agrupar. Elija otra preparación o una tabla con filas distintas.</translation>
  </message>
  <message numerus="yes">
   <source>The row {names} is constant in its numbers and scales, and was kept.</source>
   <extracomment>results/prepare</extracomment>
   <translation>
    <numerusform>La fila {names} es constante en sus números y escalas, y se conservó.</numerusform>
    <numerusform>Las filas {names} son constantes en sus números y escalas, y se conservaron.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The row {names} is constant, and became a row of zeros.</source>
   <extracomment>results/prepare</extracomment>
   <translation>
    <numerusform>La fila {names} es constante y se convirtió en una fila de ceros.</numerusform>
    <numerusform>Las filas {names} son constantes y se convirtieron en filas de ceros.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The row {names} is constant, and was kept.</source>
   <extracomment>results/prepare</extracomment>
   <translation>
    <numerusform>La fila {names} es constante y se conservó.</numerusform>
    <numerusform>Las filas {names} son constantes y se conservaron.</numerusform>
   </translation>
  </message>
  <message>
   <source>Looking for distinct groups</source>
   <extracomment>results/run</extracomment>
   <translation>Buscando grupos bien diferenciados</translation>
  </message>
  <message>
   <source>Checking that the clusters repeat</source>
   <extracomment>results/run</extracomment>
   <translation>Comprobando que los clústeres se repiten</translation>
  </message>
  <message>
   <source>Searching for the best partition</source>
   <extracomment>results/run</extracomment>
   <translation>Buscando la mejor partición</translation>
  </message>
  <message>
   <source>Choosing the fuzziness</source>
   <extracomment>results/run</extracomment>
   <translation>Eligiendo la difusidad</translation>
  </message>
  <message>
   <source>Fuzzy descent</source>
   <extracomment>results/run</extracomment>
   <translation>Descenso difuso</translation>
  </message>
  <message>
   <source>Growing the tree</source>
   <extracomment>results/run</extracomment>
   <translation>Construyendo el árbol</translation>
  </message>
  <message numerus="yes">
   <source>The row {names} stands far apart from all the others. It was set aside while the clusters and their means were found, and then placed in the nearest. Check its values in {columns}.</source>
   <extracomment>results/setting_aside</extracomment>
   <translation>
    <numerusform>La fila {names} está muy lejos de todas las demás. Se apartó al buscar los clústeres y sus medias, y luego se asignó al más cercano. Revise sus valores en {columns}.</numerusform>
    <numerusform>Las filas {names} están muy lejos de todas las demás. Se apartaron al buscar los clústeres y sus medias, y luego se asignaron al más cercano. Revise sus valores en {columns}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Bring it back</source>
   <extracomment>results/setting_aside</extracomment>
   <translation>
    <numerusform>Reincorporarla</numerusform>
    <numerusform>Reincorporarlas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The row {names} stands far apart from all the others, and was kept as you asked.</source>
   <extracomment>results/setting_aside</extracomment>
   <translation>
    <numerusform>La fila {names} está muy lejos de todas las demás y se conservó, como usted pidió.</numerusform>
    <numerusform>Las filas {names} están muy lejos de todas las demás y se conservaron, como usted pidió.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Set it aside</source>
   <extracomment>results/setting_aside</extracomment>
   <translation>
    <numerusform>Apartarla</numerusform>
    <numerusform>Apartarlas</numerusform>
   </translation>
  </message>
  <message>
   <source>The table's rows have changed since that result. Choose another start.</source>
   <extracomment>results/starts</extracomment>
   <translation>Las filas de la tabla han cambiado desde ese resultado. Elija otro inicio.</translation>
  </message>
  <message>
   <source>A start needs from 2 to {most} groups of rows, and {start} has {count}. Choose another start.</source>
   <extracomment>results/starts</extracomment>
   <translation>Un inicio necesita de 2 a {most} grupos de filas, y este ({start}) tiene {count}. Elija otro.</translation>
  </message>
  <message>
   <source>You asked for {asked} clusters, but {start} has {count}. Leave the number automatic, or choose another start.</source>
   <extracomment>results/starts</extracomment>
   <translation>Pidió {asked} clústeres, pero el inicio ({start}) tiene {count}. Deje el número en automático o elija otro inicio.</translation>
  </message>
  <message>
   <source>The table has no column {name}. Choose another start.</source>
   <extracomment>results/starts</extracomment>
   <translation>La tabla no tiene la columna {name}. Elija otro inicio.</translation>
  </message>
  <message>
   <source>A membership tells how close a row is to one cluster compared with the others. It is not a probability.</source>
   <extracomment>wording/cautions</extracomment>
   <translation>La pertenencia indica lo cerca que está una fila de un clúster en comparación con los demás. No es una probabilidad.</translation>
  </message>
  <message>
   <source>Use automatic fuzziness</source>
   <extracomment>wording/cautions</extracomment>
   <translation>Usar difusidad automática</translation>
  </message>
  <message>
   <source>The run was stopped early, so this is the best found by then.</source>
   <extracomment>wording/cautions</extracomment>
   <translation>La ejecución se detuvo antes del final; esto es lo mejor que se había encontrado.</translation>
  </message>
  <message>
   <source>At fuzziness {fuzzifier:g} the clusters collapsed: some merged, or everything belongs to all of them about equally. Do not use this result.</source>
   <extracomment>wording/cautions</extracomment>
   <translation>Con difusidad {fuzzifier:g}, los clústeres colapsaron: algunos se fusionaron, o todo pertenece a todos casi por igual. No use este resultado.</translation>
  </message>
  <message numerus="yes">
   <source>The outlier {names} has taken cluster {clusters} for itself. Check its values.</source>
   <extracomment>wording/cautions</extracomment>
   <translation>
    <numerusform>El valor atípico {names} ocupa por sí solo el clúster {clusters}. Revise sus valores.</numerusform>
    <numerusform>Los valores atípicos {names} ocupan clústeres propios (número {clusters}). Revise sus valores.</numerusform>
   </translation>
  </message>
  <message>
   <source>The row clusters differ only in level: a cluster is higher or lower on everything.</source>
   <extracomment>wording/cautions</extracomment>
   <translation>Los clústeres de filas solo difieren en el nivel: cada uno es más alto o más bajo en todo.</translation>
  </message>
  <message numerus="yes">
   <source>The row {names} is far from every cluster.</source>
   <extracomment>wording/cautions</extracomment>
   <translation>
    <numerusform>La fila {names} está lejos de todos los clústeres.</numerusform>
    <numerusform>Las filas {names} están lejos de todos los clústeres.</numerusform>
   </translation>
  </message>
  <message>
   <source>Leave out and run again</source>
   <extracomment>wording/cautions</extracomment>
   <translation>Excluir y volver a ejecutar</translation>
  </message>
  <message>
   <source>At fuzziness {fuzzifier:g} the clusters {clusters} coincide: they have nearly the same memberships, so read them as one.</source>
   <extracomment>wording/cautions</extracomment>
   <translation>Con difusidad {fuzzifier:g}, los clústeres {clusters} coinciden: tienen casi las mismas pertenencias, así que léalos como uno solo.</translation>
  </message>
  <message>
   <source>Remove the levels</source>
   <extracomment>wording/cautions</extracomment>
   <translation>Quitar los niveles</translation>
  </message>
  <message>
   <source>Run to the end</source>
   <extracomment>wording/cautions</extracomment>
   <translation>Ejecutar hasta el final</translation>
  </message>
  <message>
   <source>Close to the average in every column.</source>
   <extracomment>wording/contrasts</extracomment>
   <translation>Cerca de la media en todas las columnas.</translation>
  </message>
  <message>
   <source>It lies near the average.</source>
   <extracomment>wording/contrasts</extracomment>
   <translation>Está cerca del promedio.</translation>
  </message>
  <message>
   <source>It differs from the average only where many of its values are missing.</source>
   <extracomment>wording/contrasts</extracomment>
   <translation>Solo difiere del promedio donde faltan muchos de sus valores.</translation>
  </message>
  <message>
   <source>It differs from the average only after the preparation.</source>
   <extracomment>wording/contrasts</extracomment>
   <translation>Solo difiere del promedio tras la preparación.</translation>
  </message>
  <message>
   <source>High on {high}; low on {low}.</source>
   <extracomment>wording/contrasts</extracomment>
   <translation>Valores altos en {high}; bajos en {low}.</translation>
  </message>
  <message>
   <source>High on {high}.</source>
   <extracomment>wording/contrasts</extracomment>
   <translation>Valores altos en {high}.</translation>
  </message>
  <message>
   <source>Low on {low}.</source>
   <extracomment>wording/contrasts</extracomment>
   <translation>Valores bajos en {low}.</translation>
  </message>
  <message>
   <source>Synoptic table</source>
   <extracomment>wording/describing</extracomment>
   <translation>Tabla sinóptica</translation>
  </message>
  <message>
   <source>V (Cramér's) and η (eta) tell how strongly a column goes with the clusters, from 0 to 1.</source>
   <extracomment>wording/describing</extracomment>
   <translation>V (de Cramér) y η (eta) indican cuánto se relaciona una columna con los clústeres, de 0 a 1.</translation>
  </message>
  <message>
   <source>▲ higher and ▼ lower than in the other clusters, beyond chance ({level:.0%} level). Marks and p allow for the number of tests.</source>
   <extracomment>wording/describing</extracomment>
   <translation>▲ más alto y ▼ más bajo que en los demás clústeres, más allá del azar (nivel del {level:.0%}). Las marcas y p tienen en cuenta el número de pruebas.</translation>
  </message>
  <message>
   <source>Analysed columns made the clusters, so they are not tested.</source>
   <extracomment>wording/describing</extracomment>
   <translation>Las columnas analizadas formaron los clústeres, por lo que no se someten a prueba.</translation>
  </message>
  <message>
   <source>Analysed columns</source>
   <extracomment>wording/describing</extracomment>
   <translation>Columnas analizadas</translation>
  </message>
  <message>
   <source>χ² test</source>
   <extracomment>wording/describing</extracomment>
   <translation>Prueba χ²</translation>
  </message>
  <message>
   <source>Permutation test</source>
   <extracomment>wording/describing</extracomment>
   <translation>Prueba de permutación</translation>
  </message>
  <message>
   <source>Welch's test</source>
   <extracomment>wording/describing</extracomment>
   <translation>Prueba de Welch</translation>
  </message>
  <message>
   <source>Kruskal–Wallis test</source>
   <extracomment>wording/describing</extracomment>
   <translation>Kruskal–Wallis</translation>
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
   <translation>Todas las cifras salvo n están ponderadas, y las pruebas lo tienen en cuenta.</translation>
  </message>
  <message>
   <source>Rows that were set aside count only in the clusters' sizes.</source>
   <extracomment>wording/describing</extracomment>
   <translation>Las filas apartadas solo cuentan en el tamaño de los clústeres.</translation>
  </message>
  <message>
   <source>Indicators of cluster {cluster}</source>
   <extracomment>wording/describing</extracomment>
   <translation>Indicadores del clúster {cluster}</translation>
  </message>
  <message>
   <source>{first} ({mean})</source>
   <extracomment>wording/describing</extracomment>
   <translation>{first} ({mean})</translation>
  </message>
  <message>
   <source>Cells give the frequency, with the mean abundance in brackets.</source>
   <extracomment>wording/describing</extracomment>
   <translation>Las celdas dan la frecuencia, con la abundancia media entre paréntesis.</translation>
  </message>
  <message>
   <source>p &lt; {p:.3f}</source>
   <extracomment>wording/describing</extracomment>
   <translation>p &lt; {p:.3f}</translation>
  </message>
  <message>
   <source>{test}: {p}; allowing for the number of columns, {adjusted}.</source>
   <extracomment>wording/describing</extracomment>
   <translation>{test}: {p}; teniendo en cuenta el número de columnas, {adjusted}.</translation>
  </message>
  <message>
   <source>Of the describing columns, the clusters go with {names}.</source>
   <extracomment>wording/describing</extracomment>
   <translation>De las columnas descriptivas, los clústeres se relacionan con {names}.</translation>
  </message>
  <message numerus="yes">
   <source>{n} further column took no part in the clustering, and describes the clusters.</source>
   <extracomment>wording/describing</extracomment>
   <translation>
    <numerusform>{n} columna más no intervino en la agrupación, y describe los clústeres.</numerusform>
    <numerusform>{n} columnas más no intervinieron en la agrupación, y describen los clústeres.</numerusform>
   </translation>
  </message>
  <message>
   <source>Relations with the clusters were measured by Cramér's V (Bergsma, 2013) or by eta (Kelley, 1935), both corrected for bias.</source>
   <extracomment>wording/describing</extracomment>
   <translation>La relación con los clústeres se midió con la V de Cramér (Bergsma, 2013) o con eta (Kelley, 1935), ambas con corrección del sesgo.</translation>
  </message>
  <message>
   <source>Levels were tested by Pearson's χ² (by permutation for small counts), means by Welch's test, and scales, skewed amounts and small clusters by the Kruskal–Wallis test. P-values were adjusted by Holm's method.</source>
   <extracomment>wording/describing</extracomment>
   <translation>Los niveles se contrastaron con la χ² de Pearson (por permutación con recuentos pequeños), las medias con la prueba de Welch, y las escalas, las cantidades asimétricas y los clústeres pequeños con la de Kruskal–Wallis. Los valores p se ajustaron por el método de Holm.</translation>
  </message>
  <message>
   <source>Companions, which indicate no cluster</source>
   <extracomment>wording/describing</extracomment>
   <translation>Acompañantes, que no indican ningún clúster</translation>
  </message>
  <message>
   <source>Frequency is the share of a cluster's rows in which a column is present.</source>
   <extracomment>wording/describing</extracomment>
   <translation>La frecuencia es la proporción de filas de un clúster en las que una columna está presente.</translation>
  </message>
  <message>
   <source>IndVal is the indicator value of Dufrêne and Legendre (1997), from 0 to 1. An indicator (species) has at least {strong:g}, with p ≤ {level:g} in {n} permutations. As these columns made the clusters, p is optimistic.</source>
   <extracomment>wording/describing</extracomment>
   <translation>IndVal es el valor indicador de Dufrêne y Legendre (1997), de 0 a 1. Un indicador (especie indicadora) tiene al menos {strong:g}, con p ≤ {level:g} en {n} permutaciones. Como estas columnas formaron los clústeres, p es optimista.</translation>
  </message>
  <message>
   <source>No describing column clearly goes with the clusters.</source>
   <extracomment>wording/describing</extracomment>
   <translation>Ninguna columna descriptiva se relaciona claramente con los clústeres.</translation>
  </message>
  <message>
   <source>The tests allowed for the weights' design effect (Kish, 1965).</source>
   <extracomment>wording/describing</extracomment>
   <translation>Las pruebas tuvieron en cuenta el efecto de diseño de los pesos (Kish, 1965).</translation>
  </message>
  <message>
   <source>Mean abundance counts absences as 0.</source>
   <extracomment>wording/describing</extracomment>
   <translation>La abundancia media cuenta las ausencias como 0.</translation>
  </message>
  <message>
   <source>A sample of {n} rows was permuted.</source>
   <extracomment>wording/describing</extracomment>
   <translation>Se permutó una muestra de {n} filas.</translation>
  </message>
  <message>
   <source>{share:.1%} by weight, {rows}</source>
   <extracomment>wording/details</extracomment>
   <translation>{share:.1%} ponderado, {rows}</translation>
  </message>
  <message>
   <source>{share:.0%}, n = {base}</source>
   <extracomment>wording/details</extracomment>
   <translation>{share:.0%}, n = {base}</translation>
  </message>
  <message>
   <source>cluster {cluster} ({most:.2f}), {status}</source>
   <extracomment>wording/details</extracomment>
   <translation>clúster {cluster} ({most:.2f}), {status}</translation>
  </message>
  <message numerus="yes">
   <source>{n} member is borderline.</source>
   <extracomment>wording/details</extracomment>
   <translation>
    <numerusform>{n} miembro es limítrofe.</numerusform>
    <numerusform>{n} miembros son limítrofes.</numerusform>
   </translation>
  </message>
  <message>
   <source>{name} has a membership of {own:.2f} here and {other:.2f} in cluster {cluster}.</source>
   <extracomment>wording/details</extracomment>
   <translation>{name} tiene una pertenencia de {own:.2f} aquí y de {other:.2f} en el clúster {cluster}.</translation>
  </message>
  <message>
   <source>By weight, that is {share:.1%} of the table.</source>
   <extracomment>wording/details</extracomment>
   <translation>Con los pesos, es el {share:.1%} de la tabla.</translation>
  </message>
  <message>
   <source>between {first} ({most:.2f}) and {second} ({next:.2f})</source>
   <extracomment>wording/details</extracomment>
   <translation>entre {first} ({most:.2f}) y {second} ({next:.2f})</translation>
  </message>
  <message>
   <source>Value: {value}</source>
   <extracomment>wording/details</extracomment>
   <translation>Valor: {value}</translation>
  </message>
  <message>
   <source>Answer: {value}</source>
   <extracomment>wording/details</extracomment>
   <translation>Respuesta: {value}</translation>
  </message>
  <message>
   <source>Row: {place}</source>
   <extracomment>wording/details</extracomment>
   <translation>Fila: {place}</translation>
  </message>
  <message>
   <source>Block {block}: {rows} × {columns}</source>
   <extracomment>wording/details</extracomment>
   <translation>Bloque {block}: {rows} × {columns}</translation>
  </message>
  <message>
   <source>Columns at α = {alpha}: {names}.</source>
   <extracomment>wording/details</extracomment>
   <translation>Columnas con α = {alpha}: {names}.</translation>
  </message>
  <message>
   <source>Rows at α = {alpha}: {names}.</source>
   <extracomment>wording/details</extracomment>
   <translation>Filas con α = {alpha}: {names}.</translation>
  </message>
  <message>
   <source>none</source>
   <extracomment>wording/details</extracomment>
   <translation>no hay</translation>
  </message>
  <message>
   <source>Cluster {cluster} “{name}”: {size}</source>
   <extracomment>wording/details</extracomment>
   <translation>Clúster {cluster} «{name}»: {size}</translation>
  </message>
  <message>
   <source>Most typical: {names}.</source>
   <extracomment>wording/details</extracomment>
   <translation>Más típicos: {names}.</translation>
  </message>
  <message numerus="yes">
   <source>{n} member is in the core, at α = {alpha}.</source>
   <extracomment>wording/details</extracomment>
   <translation>
    <numerusform>{n} miembro está en el núcleo, con α = {alpha}.</numerusform>
    <numerusform>{n} miembros están en el núcleo, con α = {alpha}.</numerusform>
   </translation>
  </message>
  <message>
   <source>Column: {place}</source>
   <extracomment>wording/details</extracomment>
   <translation>Columna: {place}</translation>
  </message>
  <message>
   <source>Membership in block {block}: {membership:.2f}</source>
   <extracomment>wording/details</extracomment>
   <translation>Pertenencia al bloque {block}: {membership:.2f}</translation>
  </message>
  <message>
   <source>All of its cells are missing.</source>
   <extracomment>wording/details</extracomment>
   <translation>Faltan todas sus celdas.</translation>
  </message>
  <message>
   <source>After the preparation its mean is {mean}.</source>
   <extracomment>wording/details</extracomment>
   <translation>Tras la preparación, su media es {mean}.</translation>
  </message>
  <message>
   <source>Also borderline: {names}.</source>
   <extracomment>wording/details</extracomment>
   <translation>También limítrofes: {names}.</translation>
  </message>
  <message>
   <source>Of its cells, {mean} are yes, against {overall} for all rows.</source>
   <extracomment>wording/details</extracomment>
   <translation>De sus celdas, el {mean} son sí, frente al {overall} en todas las filas.</translation>
  </message>
  <message>
   <source>Its mean is {mean} and its standard deviation {spread}. All rows average {overall} in these columns.</source>
   <extracomment>wording/details</extracomment>
   <translation>Su media es {mean} y su desviación estándar, {spread}. La media de todas las filas en estas columnas es {overall}.</translation>
  </message>
  <message>
   <source>Among clusters {clusters}, cluster {cluster} is highest on {name}.</source>
   <extracomment>wording/finding</extracomment>
   <translation>Entre los clústeres {clusters}, el clúster {cluster} es el más alto en {name}.</translation>
  </message>
  <message>
   <source>Cluster {cluster} ({share}) is high on nearly every column.</source>
   <extracomment>wording/finding</extracomment>
   <translation>El clúster {cluster} ({share}) tiene valores altos en casi todas las columnas.</translation>
  </message>
  <message>
   <source>Cluster {cluster} ({share}) is low on nearly every column.</source>
   <extracomment>wording/finding</extracomment>
   <translation>El clúster {cluster} ({share}) tiene valores bajos en casi todas las columnas.</translation>
  </message>
  <message>
   <source>Cluster {cluster} ({share}) is high on {high}, and low on {low}.</source>
   <extracomment>wording/finding</extracomment>
   <translation>El clúster {cluster} ({share}) es alto en {high}, y bajo en {low}.</translation>
  </message>
  <message>
   <source>Cluster {cluster} ({share}) is high on {high}.</source>
   <extracomment>wording/finding</extracomment>
   <translation>El clúster {cluster} ({share}) es alto en {high}.</translation>
  </message>
  <message>
   <source>Cluster {cluster} ({share}) is low on {low}.</source>
   <extracomment>wording/finding</extracomment>
   <translation>El clúster {cluster} ({share}) es bajo en {low}.</translation>
  </message>
  <message>
   <source>Cluster {cluster} ({share}) is relatively high on {high}, and low on {low}.</source>
   <extracomment>wording/finding</extracomment>
   <translation>El clúster {cluster} ({share}) tiene valores relativamente altos en {high} y bajos en {low}.</translation>
  </message>
  <message>
   <source>Cluster {cluster} ({share}) is relatively high on {high}.</source>
   <extracomment>wording/finding</extracomment>
   <translation>El clúster {cluster} ({share}) tiene valores relativamente altos en {high}.</translation>
  </message>
  <message>
   <source>Cluster {cluster} ({share}) is relatively low on {low}.</source>
   <extracomment>wording/finding</extracomment>
   <translation>El clúster {cluster} ({share}) tiene valores relativamente bajos en {low}.</translation>
  </message>
  <message>
   <source>No column sets cluster {cluster} ({share}) far from the average.</source>
   <extracomment>wording/finding</extracomment>
   <translation>Ninguna columna aleja mucho al clúster {cluster} ({share}) del promedio.</translation>
  </message>
  <message>
   <source>The clusters hardly differ in their means; the Map shows how they lie.</source>
   <extracomment>wording/finding</extracomment>
   <translation>Los clústeres apenas difieren en sus medias; el Mapa muestra cómo se disponen.</translation>
  </message>
  <message>
   <source>There are {n} clusters; these stand out most.</source>
   <extracomment>wording/finding</extracomment>
   <translation>Hay {n} clústeres; estos son los que más destacan.</translation>
  </message>
  <message>
   <source>Relatively high {topic}</source>
   <extracomment>wording/names</extracomment>
   <translation>Relativamente alto en {topic}</translation>
  </message>
  <message>
   <source>Relatively low {topic}</source>
   <extracomment>wording/names</extracomment>
   <translation>Relativamente bajo en {topic}</translation>
  </message>
  <message>
   <source>{topic}: more often {answer}</source>
   <extracomment>wording/names</extracomment>
   <translation>{topic}: más a menudo {answer}</translation>
  </message>
  <message>
   <source>{topic}: less often {answer}</source>
   <extracomment>wording/names</extracomment>
   <translation>{topic}: menos a menudo {answer}</translation>
  </message>
  <message>
   <source>High {topic}</source>
   <extracomment>wording/names</extracomment>
   <translation>Alto en {topic}</translation>
  </message>
  <message>
   <source>Low {topic}</source>
   <extracomment>wording/names</extracomment>
   <translation>Bajo en {topic}</translation>
  </message>
  <message>
   <source>{topic}: {answer}</source>
   <extracomment>wording/names</extracomment>
   <translation>{topic}: {answer}</translation>
  </message>
  <message>
   <source>{topic}: towards “{answer}”</source>
   <extracomment>wording/names</extracomment>
   <translation>{topic}: hacia «{answer}»</translation>
  </message>
  <message>
   <source>{answer}: {topic}</source>
   <extracomment>wording/names</extracomment>
   <translation>{answer}: {topic}</translation>
  </message>
  <message>
   <source>Towards “{answer}”: {topic}</source>
   <extracomment>wording/names</extracomment>
   <translation>Hacia «{answer}»: {topic}</translation>
  </message>
  <message>
   <source>high {topic}</source>
   <extracomment>wording/names</extracomment>
   <translation>alto en {topic}</translation>
  </message>
  <message>
   <source>low {topic}</source>
   <extracomment>wording/names</extracomment>
   <translation>bajo en {topic}</translation>
  </message>
  <message>
   <source>relatively high {topic}</source>
   <extracomment>wording/names</extracomment>
   <translation>relativamente alto en {topic}</translation>
  </message>
  <message>
   <source>relatively low {topic}</source>
   <extracomment>wording/names</extracomment>
   <translation>relativamente bajo en {topic}</translation>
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
   <translation>Hacia «{answer}» en todo</translation>
  </message>
  <message>
   <source>High throughout</source>
   <extracomment>wording/names</extracomment>
   <translation>Alto en todo</translation>
  </message>
  <message>
   <source>Low throughout</source>
   <extracomment>wording/names</extracomment>
   <translation>Bajo en todo</translation>
  </message>
  <message>
   <source>Widely spread</source>
   <extracomment>wording/names</extracomment>
   <translation>Muy disperso</translation>
  </message>
  <message>
   <source>Near the average</source>
   <extracomment>wording/names</extracomment>
   <translation>Cerca de la media</translation>
  </message>
  <message>
   <source>Yes more often</source>
   <extracomment>wording/names</extracomment>
   <translation>Más a menudo sí</translation>
  </message>
  <message>
   <source>Yes less often</source>
   <extracomment>wording/names</extracomment>
   <translation>Menos a menudo sí</translation>
  </message>
  <message>
   <source>{name} ({topic} ≈ {mean})</source>
   <extracomment>wording/names</extracomment>
   <translation>{name} ({topic} ≈ {mean})</translation>
  </message>
  <message>
   <source>Respondents</source>
   <extracomment>wording/nouns</extracomment>
   <translation>Personas (encuestadas)</translation>
  </message>
  <message>
   <source>Sites</source>
   <extracomment>wording/nouns</extracomment>
   <translation>Localidades</translation>
  </message>
  <message>
   <source>Samples</source>
   <extracomment>wording/nouns</extracomment>
   <translation>Muestras</translation>
  </message>
  <message>
   <source>Median</source>
   <extracomment>wording/profile_lines</extracomment>
   <translation>Mediana</translation>
  </message>
  <message>
   <source>Base (n)</source>
   <extracomment>wording/profile_lines</extracomment>
   <translation>Base (n)</translation>
  </message>
  <message>
   <source>Mean ({ends})</source>
   <extracomment>wording/values</extracomment>
   <translation>Media ({ends})</translation>
  </message>
  <message>
   <source>Lower quartile</source>
   <extracomment>wording/profile_lines</extracomment>
   <translation>Cuartil inferior</translation>
  </message>
  <message>
   <source>Upper quartile</source>
   <extracomment>wording/profile_lines</extracomment>
   <translation>Cuartil superior</translation>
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
    <numerusform>El árbol de las filas dio {n} clúster.</numerusform>
    <numerusform>El árbol de las filas dio {n} clústeres.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The tree of the columns gave {n} cluster.</source>
   <extracomment>wording/record</extracomment>
   <translation>
    <numerusform>El árbol de las columnas dio {n} clúster.</numerusform>
    <numerusform>El árbol de las columnas dio {n} clústeres.</numerusform>
   </translation>
  </message>
  <message>
   <source>A table of {rows} and {columns} was analysed with FuzzyDesk {version}.</source>
   <extracomment>wording/record</extracomment>
   <translation>Se analizó una tabla de {rows} y {columns} con FuzzyDesk {version}.</translation>
  </message>
  <message>
   <source>Each row was assigned to the cluster of its highest membership, and counts as a core member if that is at least {alpha}. The clusters account for {vaf:.1%} of the variance.</source>
   <extracomment>wording/record</extracomment>
   <translation>Cada fila se asignó al clúster en que su pertenencia es mayor, y forma parte del núcleo si esta es de al menos {alpha}. Los clústeres explican el {vaf:.1%} de la varianza.</translation>
  </message>
  <message>
   <source>Rows were weighted by {name}, in the clustering and in means, shares and agreement. Numbers of rows (n) are unweighted.</source>
   <extracomment>wording/record</extracomment>
   <translation>Las filas se ponderaron por {name}, en la agrupación y en las medias, las proporciones y la concordancia. Los números de filas (n) no están ponderados.</translation>
  </message>
  <message>
   <source>weighted by {name}</source>
   <extracomment>wording/record</extracomment>
   <translation>ponderado por {name}</translation>
  </message>
  <message numerus="yes">
   <source>{n} row was left out beforehand: {names}.</source>
   <extracomment>wording/record</extracomment>
   <translation>
    <numerusform>Antes del análisis se excluyó {n} fila: {names}.</numerusform>
    <numerusform>Antes del análisis se excluyeron {n} filas: {names}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} outlying row had no part in the clusters or their means, and was assigned afterwards: {names}.</source>
   <extracomment>wording/record</extracomment>
   <translation>
    <numerusform>{n} fila atípica no intervino en los clústeres ni en sus medias, y se asignó después: {names}.</numerusform>
    <numerusform>{n} filas atípicas no intervinieron en los clústeres ni en sus medias, y se asignaron después: {names}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The column {names} was not analysed.</source>
   <extracomment>wording/record</extracomment>
   <translation>
    <numerusform>No se analizó la columna {names}.</numerusform>
    <numerusform>No se analizaron las columnas {names}.</numerusform>
   </translation>
  </message>
  <message>
   <source>There was no search: the iterations began from the groups of {start}.</source>
   <extracomment>wording/record</extracomment>
   <translation>No hubo búsqueda: las iteraciones partieron de grupos dados ({start}).</translation>
  </message>
  <message>
   <source>Source file</source>
   <extracomment>wording/record</extracomment>
   <translation>Archivo de origen</translation>
  </message>
  <message>
   <source>Rows analysed</source>
   <extracomment>wording/record</extracomment>
   <translation>Filas analizadas</translation>
  </message>
  <message>
   <source>Rows left out</source>
   <extracomment>wording/record</extracomment>
   <translation>Filas excluidas</translation>
  </message>
  <message>
   <source>Columns analysed</source>
   <extracomment>wording/record</extracomment>
   <translation>Columnas analizadas</translation>
  </message>
  <message>
   <source>Row weights</source>
   <extracomment>wording/record</extracomment>
   <translation>Pesos de las filas</translation>
  </message>
  <message>
   <source>Method</source>
   <extracomment>wording/record</extracomment>
   <translation>Método</translation>
  </message>
  <message>
   <source>FuzzyDesk version</source>
   <extracomment>wording/record</extracomment>
   <translation>Versión de FuzzyDesk</translation>
  </message>
  <message>
   <source>That includes differences between the columns' means; the row clusters alone account for {row_vaf:.1%} of the variance about those means.</source>
   <extracomment>wording/record</extracomment>
   <translation>Eso incluye las diferencias entre las medias de las columnas; los clústeres de filas por sí solos explican el {row_vaf:.1%} de la varianza en torno a esas medias.</translation>
  </message>
  <message>
   <source>Indicator values (Dufrêne and Legendre, 1997) were computed from the original values, and tested by permuting the rows among the clusters.</source>
   <extracomment>wording/record</extracomment>
   <translation>Los valores indicadores (Dufrêne y Legendre, 1997) se calcularon con los valores originales y se contrastaron permutando las filas entre los clústeres.</translation>
  </message>
  <message>
   <source>Worded answers were scored as {steps}.</source>
   <extracomment>wording/record</extracomment>
   <translation>Las respuestas verbales se puntuaron así: {steps}.</translation>
  </message>
  <message>
   <source>Worded answers were scored by their place on their scale.</source>
   <extracomment>wording/record</extracomment>
   <translation>Las respuestas verbales se puntuaron según su lugar en su escala.</translation>
  </message>
  <message>
   <source>from {start}</source>
   <extracomment>wording/record</extracomment>
   <translation>inicio: {start}</translation>
  </message>
  <message>
   <source>edited by hand</source>
   <extracomment>wording/record</extracomment>
   <translation>editado a mano</translation>
  </message>
  <message>
   <source>seed {seed}</source>
   <extracomment>wording/record</extracomment>
   <translation>semilla {seed}</translation>
  </message>
  <message>
   <source>Counted as missing: {codes}.</source>
   <extracomment>wording/record</extracomment>
   <translation>Se contaron como faltantes: {codes}.</translation>
  </message>
  <message>
   <source>The tree was then cut or edited by hand.</source>
   <extracomment>wording/record</extracomment>
   <translation>Después, el árbol se cortó o editó a mano.</translation>
  </message>
  <message>
   <source>By hand</source>
   <extracomment>wording/record</extracomment>
   <translation>Manual</translation>
  </message>
  <message>
   <source>No short rule sets this cluster apart.</source>
   <extracomment>wording/rules</extracomment>
   <translation>Ninguna regla breve distingue este clúster.</translation>
  </message>
  <message>
   <source>Too few rows differ to make rules from.</source>
   <extracomment>wording/rules</extracomment>
   <translation>Hay muy pocas filas distintas para obtener reglas.</translation>
  </message>
  <message>
   <source>A row goes to the cluster of the rule whose conditions it meets. Covers: the share of the cluster's members that meet the rule. Right: the share of the rows meeting it that are members. Both are of the rows that the rules were made from.</source>
   <extracomment>wording/rules</extracomment>
   <translation>Una fila va al clúster de la regla cuyas condiciones cumple. Cubre: la proporción de los miembros del clúster que cumplen la regla. Acierta: la proporción de las filas que la cumplen que son miembros. Ambas se refieren a las filas con las que se obtuvieron las reglas.</translation>
  </message>
  <message>
   <source>These rules give the right cluster for {accuracy} of rows that they were not made from. Always guessing the largest cluster gives {guess}.</source>
   <extracomment>wording/rules</extracomment>
   <translation>Estas reglas aciertan el clúster en el {accuracy} de las filas que no se usaron para obtenerlas. Elegir siempre el clúster mayor da el {guess}.</translation>
  </message>
  <message>
   <source>So they are only a rough sketch of the clusters.</source>
   <extracomment>wording/rules</extracomment>
   <translation>Por tanto, son solo un esbozo de los clústeres.</translation>
  </message>
  <message numerus="yes">
   <source>With {n} column, the typing tool agrees with the full clustering for {accuracy} of rows that it was not made from. Always guessing the largest cluster gives {guess}.</source>
   <extracomment>wording/rules</extracomment>
   <translation>
    <numerusform>Con {n} columna, el clasificador coincide con el análisis completo en el {accuracy} de las filas que no se usaron para obtenerlo. Elegir siempre el clúster mayor da el {guess}.</numerusform>
    <numerusform>Con {n} columnas, el clasificador coincide con el análisis completo en el {accuracy} de las filas que no se usaron para obtenerlo. Elegir siempre el clúster mayor da el {guess}.</numerusform>
   </translation>
  </message>
  <message>
   <source>That is too seldom to rely on.</source>
   <extracomment>wording/rules</extracomment>
   <translation>Es demasiado poco para fiarse de él.</translation>
  </message>
  <message numerus="yes">
   <source>Tested by {folds}-fold cross-validation on {n} row, with the columns chosen anew in each fold.</source>
   <extracomment>wording/rules</extracomment>
   <translation>
    <numerusform>Comprobado por validación cruzada de {folds} partes en {n} fila, eligiendo de nuevo las columnas en cada parte.</numerusform>
    <numerusform>Comprobado por validación cruzada de {folds} partes en {n} filas, eligiendo de nuevo las columnas en cada parte.</numerusform>
   </translation>
  </message>
  <message>
   <source>{name} is {test}</source>
   <extracomment>wording/rules</extracomment>
   <translation>{name} es {test}</translation>
  </message>
  <message>
   <source>over {low} and at most {high}</source>
   <extracomment>wording/rules</extracomment>
   <translation>más de {low} y como máximo {high}</translation>
  </message>
  <message>
   <source>{value:,.15g}</source>
   <extracomment>wording/values</extracomment>
   <translation>{value:,.15g}</translation>
  </message>
  <message>
   <source>{first}, and {second}</source>
   <extracomment>wording/rules</extracomment>
   <translation>{first}, y {second}</translation>
  </message>
  <message>
   <source>{name} is {test} (or missing)</source>
   <extracomment>wording/rules</extracomment>
   <translation>{name} es {test} (o falta)</translation>
  </message>
  <message>
   <source>anything but {answers}</source>
   <extracomment>wording/rules</extracomment>
   <translation>distinto de {answers}</translation>
  </message>
  <message>
   <source>from {low} to {high}</source>
   <extracomment>wording/rules</extracomment>
   <translation>de {low} a {high}</translation>
  </message>
  <message>
   <source>at most {high}</source>
   <extracomment>wording/rules</extracomment>
   <translation>como máximo {high}</translation>
  </message>
  <message>
   <source>over {low}</source>
   <extracomment>wording/rules</extracomment>
   <translation>más de {low}</translation>
  </message>
  <message>
   <source>Names are shown without {stems}.</source>
   <extracomment>wording/rules</extracomment>
   <translation>Los nombres se muestran sin {stems}.</translation>
  </message>
  <message>
   <source>The percentages are weighted.</source>
   <extracomment>wording/rules</extracomment>
   <translation>Los porcentajes están ponderados.</translation>
  </message>
  <message>
   <source>{most} or {last}</source>
   <extracomment>wording/rules</extracomment>
   <translation>{most} o {last}</translation>
  </message>
  <message>
   <source>{most}, {last}</source>
   <extracomment>wording/rules</extracomment>
   <translation>{most}, {last}</translation>
  </message>
  <message>
   <source>at least {low}</source>
   <extracomment>wording/rules</extracomment>
   <translation>al menos {low}</translation>
  </message>
  <message>
   <source>Information criterion</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Criterio de información</translation>
  </message>
  <message>
   <source>Partition coefficient</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Coeficiente de partición</translation>
  </message>
  <message>
   <source>Partition entropy</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Entropía de partición</translation>
  </message>
  <message>
   <source>Xie–Beni index</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Índice de Xie–Beni</translation>
  </message>
  <message>
   <source>Fuzzy silhouette</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Silueta difusa</translation>
  </message>
  <message>
   <source>Separation</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Separación</translation>
  </message>
  <message>
   <source>{rows} × {columns}</source>
   <extracomment>wording/sizes</extracomment>
   <translation>{rows} × {columns}</translation>
  </message>
  <message>
   <source>The rows differ no more than shuffled ones would, so no clusters are recommended.</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Las filas no difieren más que si se barajaran los datos, así que no se recomiendan clústeres.</translation>
  </message>
  <message>
   <source>{size} was chosen because the rows differ no more than shuffled ones would.</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Se eligió la opción de {size} porque las filas no difieren más que si se barajaran los datos.</translation>
  </message>
  <message>
   <source>{size} was chosen because more clusters add very little.</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Se eligió la opción de {size} porque más clústeres aportan muy poco.</translation>
  </message>
  <message>
   <source>The pattern is faint, though more than chance; {size} describes it best.</source>
   <extracomment>wording/sizes</extracomment>
   <translation>El patrón es débil, aunque supera al azar; la opción de {size} es la que mejor lo describe.</translation>
  </message>
  <message>
   <source>Of the sizes that the rows support, they were best separated in {size}.</source>
   <extracomment>wording/sizes</extracomment>
   <translation>De los tamaños que las filas respaldan, quedan mejor separadas en {size}.</translation>
  </message>
  <message>
   <source>The rows shade into each other without gaps; {size} is the simplest division that shows most of the pattern.</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Las filas cambian de forma gradual, sin saltos; la opción de {size} es la división más sencilla que muestra casi todo el patrón.</translation>
  </message>
  <message>
   <source>more detailed</source>
   <extracomment>wording/sizes</extracomment>
   <translation>más detallado</translation>
  </message>
  <message>
   <source>simpler</source>
   <extracomment>wording/sizes</extracomment>
   <translation>más sencillo</translation>
  </message>
  <message>
   <source>No number of clusters is clearly best. {size} was chosen as a simple division that shows most of the pattern; {detailed} gives more detail.</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Ningún número de clústeres es claramente el mejor. Se eligió {size} por ser una división sencilla que muestra casi todo el patrón; {detailed} da más detalle.</translation>
  </message>
  <message>
   <source>No size stands out; {size} has the best score.</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Ningún tamaño destaca; la opción de {size} tiene la mejor puntuación.</translation>
  </message>
  <message>
   <source>{size} was chosen: as many row clusters as there are distinct groups, and enough column clusters to tell them apart.</source>
   <extracomment>wording/sizes</extracomment>
   <translation>Se eligió {size}: tantos clústeres de filas como grupos distintos hay, y suficientes clústeres de columnas para distinguirlos.</translation>
  </message>
  <message>
   <source>The size, {size}, is the number of groups that gaps or dense spots set apart.</source>
   <extracomment>wording/sizes</extracomment>
   <translation>El tamaño, {size}, es el número de grupos separados por huecos o zonas densas.</translation>
  </message>
  <message>
   <source>{stable} of {count} stable</source>
   <extracomment>wording/solutions</extracomment>
   <translation>Estables: {stable} de {count}</translation>
  </message>
  <message>
   <source>Cluster {cluster} of {count}: {share}, {rows}</source>
   <extracomment>wording/solutions</extracomment>
   <translation>Clúster {cluster} de {count}: {share}, {rows}</translation>
  </message>
  <message>
   <source>{share} of cluster {source} go to cluster {cluster} in the solution with {clusters}.</source>
   <extracomment>wording/solutions</extracomment>
   <translation>El {share} del clúster {source} pasa al clúster {cluster} en la solución con {clusters}.</translation>
  </message>
  <message>
   <source>The Choose view shows whether another number of clusters is more stable.</source>
   <extracomment>wording/stability</extracomment>
   <translation>La vista Elegir muestra si otro número de clústeres es más estable.</translation>
  </message>
  <message>
   <source>In resamples it is {verdict} (overlap {score:.2f}).</source>
   <extracomment>wording/stability</extracomment>
   <translation>Veredicto en las remuestras: {verdict} (coincidencia {score:.2f}).</translation>
  </message>
  <message numerus="yes">
   <source>Cluster {clusters} may come out differently in new data: describe its core members, and do not rely on its exact size.</source>
   <extracomment>wording/stability</extracomment>
   <translation>
    <numerusform>El clúster {clusters} puede salir distinto con datos nuevos: describa su núcleo y no confíe en su tamaño exacto.</numerusform>
    <numerusform>Los clústeres {clusters} pueden salir distintos con datos nuevos: describa sus núcleos y no confíe en sus tamaños exactos.</numerusform>
   </translation>
  </message>
  <message>
   <source>With {clusters}, all are stable.</source>
   <extracomment>wording/stability</extracomment>
   <translation>Con {clusters}, todos son estables.</translation>
  </message>
  <message>
   <source>In {resamples} resamples, {stable} of the {count} row clusters were stable.</source>
   <extracomment>wording/stability</extracomment>
   <translation>Clústeres de filas estables en {resamples} remuestras: {stable} de {count}.</translation>
  </message>
  <message>
   <source>Refitted for this check, this many clusters explain {vaf:.1%} of the table, and {chance:.1%} of shuffled copies by chance alone (at most {most:.1%}).</source>
   <extracomment>wording/stability</extracomment>
   <translation>Con un nuevo ajuste para esta prueba, este número de clústeres explica el {vaf:.1%} de la tabla, y el {chance:.1%} de las copias barajadas solo por azar (como máximo, el {most:.1%}).</translation>
  </message>
  <message>
   <source>due to chance</source>
   <extracomment>wording/stability</extracomment>
   <translation>debido al azar</translation>
  </message>
  <message>
   <source>unstable</source>
   <extracomment>wording/stability</extracomment>
   <translation>inestable</translation>
  </message>
  <message>
   <source>Do not report these clusters as groups; try other columns instead.</source>
   <extracomment>wording/stability</extracomment>
   <translation>No presente estos clústeres como grupos; pruebe con otras columnas.</translation>
  </message>
  <message>
   <source>No number of clusters is stable throughout; leaving out the columns that hardly tell them apart may help.</source>
   <extracomment>wording/stability</extracomment>
   <translation>Con ningún número de clústeres son todos estables; puede ayudar excluir las columnas que apenas los distinguen.</translation>
  </message>
  <message>
   <source>The check used a sample of {n} rows.</source>
   <extracomment>wording/stability</extracomment>
   <translation>La comprobación usó una muestra de {n} filas.</translation>
  </message>
  <message>
   <source>Another number of clusters may be more stable.</source>
   <extracomment>wording/summary</extracomment>
   <translation>Otro número de clústeres puede ser más estable.</translation>
  </message>
  <message>
   <source>Block {block} stands out most, in cluster {cluster} ({rows}).</source>
   <extracomment>wording/summary</extracomment>
   <translation>El bloque {block} es el que más destaca, en el clúster {cluster} ({rows}).</translation>
  </message>
  <message numerus="yes">
   <source>{n} row is borderline, with no membership of {alpha} or more.</source>
   <extracomment>wording/summary</extracomment>
   <translation>
    <numerusform>{n} fila es limítrofe, sin ninguna pertenencia de {alpha} o más.</numerusform>
    <numerusform>{n} filas son limítrofes, sin ninguna pertenencia de {alpha} o más.</numerusform>
   </translation>
  </message>
  <message>
   <source>This run gave no usable clusters.</source>
   <extracomment>wording/summary</extracomment>
   <translation>Esta ejecución no dio clústeres utilizables.</translation>
  </message>
  <message>
   <source>Block {block} stands out most: cluster {cluster} ({rows}) is high on {names}.</source>
   <extracomment>wording/summary</extracomment>
   <translation>El bloque {block} es el que más destaca: el clúster {cluster} ({rows}) tiene valores altos en {names}.</translation>
  </message>
  <message>
   <source>Block {block} stands out most: cluster {cluster} ({rows}) is low on {names}.</source>
   <extracomment>wording/summary</extracomment>
   <translation>El bloque {block} es el que más destaca: el clúster {cluster} ({rows}) tiene valores bajos en {names}.</translation>
  </message>
  <message>
   <source>Its mean there is {mean}, against {overall} for all rows.</source>
   <extracomment>wording/summary</extracomment>
   <translation>Su media ahí es {mean}, frente a {overall} en el total de las filas.</translation>
  </message>
  <message>
   <source>No row is borderline between clusters.</source>
   <extracomment>wording/summary</extracomment>
   <translation>Ninguna fila es limítrofe entre clústeres.</translation>
  </message>
  <message numerus="yes">
   <source>Of these, {n} has the status “far from every cluster” or “too few values”.</source>
   <extracomment>wording/summary</extracomment>
   <translation>
    <numerusform>De ellas, {n} tiene el estado «lejos de todos los clústeres» o «valores insuficientes».</numerusform>
    <numerusform>De ellas, {n} tienen el estado «lejos de todos los clústeres» o «valores insuficientes».</numerusform>
   </translation>
  </message>
  <message>
   <source>#{number}   {title}</source>
   <extracomment>wording/titles</extracomment>
   <translation>#{number}   {title}</translation>
  </message>
  <message>
   <source>{title}, cut at {count}</source>
   <extracomment>wording/titles</extracomment>
   <translation>{title}, corte en {count}</translation>
  </message>
  <message numerus="yes">
   <source>{title}; {n} column cluster</source>
   <extracomment>wording/titles</extracomment>
   <translation>
    <numerusform>{title}; {n} clúster de columnas</numerusform>
    <numerusform>{title}; {n} clústeres de columnas</numerusform>
   </translation>
  </message>
  <message>
   <source>no</source>
   <extracomment>wording/values</extracomment>
   <translation>no</translation>
  </message>
  <message>
   <source>{name} ({mean} {level} against {overall})</source>
   <extracomment>wording/values</extracomment>
   <translation>{name} ({mean} de {level} frente a {overall})</translation>
  </message>
  <message>
   <source>{name} (mean {mean} against {overall})</source>
   <extracomment>wording/values</extracomment>
   <translation>{name} (media {mean} frente a {overall})</translation>
  </message>
  <message>
   <source>In {name}, {mean} are {level}, against {overall} overall.</source>
   <extracomment>wording/values</extracomment>
   <translation>En {name}, el {mean} son {level}, frente al {overall} del total.</translation>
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
   <translation>{name} ({mean} frente a {overall})</translation>
  </message>
  <message>
   <source>{name} (median {mean} against {overall})</source>
   <extracomment>wording/values</extracomment>
   <translation>{name} (mediana {mean} frente a {overall})</translation>
  </message>
  <message>
   <source>rare levels ({levels})</source>
   <extracomment>wording/values</extracomment>
   <translation>niveles raros ({levels})</translation>
  </message>
  <message>
   <source>Distinct groups</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Grupos bien diferenciados</translation>
  </message>
  <message>
   <source>A useful division</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Una división útil</translation>
  </message>
  <message>
   <source>No structure</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Sin estructura</translation>
  </message>
  <message>
   <source>Tested against a single cloud of rows, the table showed {count} distinct groups.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Contrastada con una sola nube de filas, la tabla mostró {count} grupos bien diferenciados.</translation>
  </message>
  <message>
   <source>The table showed no separate groups, but its columns were more related than in shuffled copies, so its clusters are a descriptive division.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>La tabla no mostró grupos separados, pero sus columnas estaban más relacionadas que en copias barajadas, así que sus clústeres son una división descriptiva.</translation>
  </message>
  <message>
   <source>The table showed no separate groups, and its columns were no more related than in shuffled copies.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>La tabla no mostró grupos separados, y sus columnas no estaban más relacionadas que en copias barajadas.</translation>
  </message>
  <message>
   <source>These clusters are those groups.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Estos clústeres son esos grupos.</translation>
  </message>
  <message>
   <source>These clusters match those groups in {share:.0%} of the rows.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Estos clústeres coinciden con esos grupos en el {share:.0%} de las filas.</translation>
  </message>
  <message>
   <source>These clusters join some of those groups.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Estos clústeres unen algunos de esos grupos.</translation>
  </message>
  <message>
   <source>These clusters divide those groups further.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Estos clústeres subdividen esos grupos.</translation>
  </message>
  <message>
   <source>These clusters are not those groups.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Estos clústeres no son esos grupos.</translation>
  </message>
  <message>
   <source>Distinct groups: the rows gather in {n} groups with few rows between them.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Grupos bien diferenciados: las filas se reúnen en {n} grupos, con pocas filas entre ellos.</translation>
  </message>
  <message>
   <source>No structure: shuffled copies of this table look the same.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Sin estructura: las copias barajadas de esta tabla tienen el mismo aspecto.</translation>
  </message>
  <message>
   <source>Show {clusters}</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Mostrar {clusters}</translation>
  </message>
  <message>
   <source>{first} and {second} clusters describe this table about equally well.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>{first} y {second} clústeres describen esta tabla casi igual de bien.</translation>
  </message>
  <message>
   <source>Try other columns or another preparation, or ask for a number of clusters.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Pruebe con otras columnas u otra preparación, o pida un número de clústeres.</translation>
  </message>
  <message>
   <source>Refitted on parts of the rows, they repeat well (agreement {score:.2f}).</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Al reajustarlos con parte de las filas, se repiten bien (concordancia {score:.2f}).</translation>
  </message>
  <message>
   <source>These are the clusters you asked for, but they may be due to chance.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Estos son los clústeres que usted pidió, pero pueden deberse al azar.</translation>
  </message>
  <message>
   <source>Show the groups</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Mostrar los grupos</translation>
  </message>
  <message>
   <source>The clusters cut across the table's distinct groups.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Los clústeres atraviesan los grupos diferenciados de la tabla.</translation>
  </message>
  <message>
   <source>A useful division: no clear gaps part the rows, but the columns vary together, so a division describes them.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Una división útil: no hay huecos claros entre las filas, pero las columnas varían juntas, así que una división las describe.</translation>
  </message>
  <message>
   <source>So few rows can show little; add more, or ask for a number of clusters.</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Tan pocas filas muestran poco; añada más, o pida un número de clústeres.</translation>
  </message>
  <message>
   <source>Refitted on parts of the rows, they repeat roughly (agreement {score:.2f}).</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Al reajustarlos con parte de las filas, se repiten a grandes rasgos (concordancia {score:.2f}).</translation>
  </message>
  <message>
   <source>Refitted on parts of the rows, they repeat poorly (agreement {score:.2f}).</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Al reajustarlos con parte de las filas, se repiten mal (concordancia {score:.2f}).</translation>
  </message>
  <message>
   <source>Choose the number automatically</source>
   <extracomment>wording/verdict</extracomment>
   <translation>Elegir el número automáticamente</translation>
  </message>
  <message>
   <source>Cluster {cluster} went from {before} to {after}.</source>
   <extracomment>wording/waves</extracomment>
   <translation>El clúster {cluster} pasó del {before} al {after}.</translation>
  </message>
  <message>
   <source>No new row is far from every cluster.</source>
   <extracomment>wording/waves</extracomment>
   <translation>Ninguna fila nueva está lejos de todos los clústeres.</translation>
  </message>
  <message numerus="yes">
   <source>{n} row has no values, and is in no cluster.</source>
   <extracomment>wording/waves</extracomment>
   <translation>
    <numerusform>{n} fila no tiene valores y no está en ningún clúster.</numerusform>
    <numerusform>{n} filas no tienen valores y no están en ningún clúster.</numerusform>
   </translation>
  </message>
  <message>
   <source>Test: {test}, {statistic:.2f}. It takes the two tables for separate samples. Each cluster's p allows for the number of clusters (Holm).</source>
   <extracomment>wording/waves</extracomment>
   <translation>Prueba: {test}, {statistic:.2f}. Toma las dos tablas como muestras independientes. La p de cada clúster tiene en cuenta el número de clústeres (Holm).</translation>
  </message>
  <message>
   <source>The shares are weighted, and the test allows for the design effect: {first:.2f} in the first table and {new:.2f} in the new one (Kish).</source>
   <extracomment>wording/waves</extracomment>
   <translation>Las proporciones están ponderadas, y la prueba tiene en cuenta el efecto de diseño: {first:.2f} en la primera tabla y {new:.2f} en la nueva (Kish).</translation>
  </message>
  <message>
   <source>The clusters' shares differ from the first table's ({p}).</source>
   <extracomment>wording/waves</extracomment>
   <translation>Las proporciones de los clústeres difieren de las de la primera tabla ({p}).</translation>
  </message>
  <message>
   <source>The clusters' shares differ no more than chance would give ({p}).</source>
   <extracomment>wording/waves</extracomment>
   <translation>Las proporciones de los clústeres no difieren más de lo que daría el azar ({p}).</translation>
  </message>
  <message>
   <source>For this, both tables were placed from the same columns.</source>
   <extracomment>wording/waves</extracomment>
   <translation>Para ello, ambas tablas se asignaron con las mismas columnas.</translation>
  </message>
  <message>
   <source>Only one table has usable weights, so neither is weighted here.</source>
   <extracomment>wording/waves</extracomment>
   <translation>Solo una tabla tiene pesos utilizables, así que aquí no se pondera ninguna.</translation>
  </message>
  <message numerus="yes">
   <source>{n} new row fits no cluster ({share}, against {before} in the first table), and was put in the nearest.</source>
   <extracomment>wording/waves</extracomment>
   <translation>
    <numerusform>{n} fila nueva no encaja en ningún clúster ({share}, frente al {before} en la primera tabla) y se puso en el más cercano.</numerusform>
    <numerusform>{n} filas nuevas no encajan en ningún clúster ({share}, frente al {before} en la primera tabla) y se pusieron en el más cercano.</numerusform>
   </translation>
  </message>
  <message>
   <source>Analyse</source>
   <extracomment>tables/column</extracomment>
   <translation>Analizar</translation>
  </message>
  <message>
   <source>Label</source>
   <extracomment>tables/column</extracomment>
   <translation>Etiqueta</translation>
  </message>
  <message>
   <source>Describe</source>
   <extracomment>tables/column</extracomment>
   <translation>Describir</translation>
  </message>
  <message>
   <source>Weight</source>
   <extracomment>tables/column</extracomment>
   <translation>Peso</translation>
  </message>
  <message>
   <source>Ignore</source>
   <extracomment>tables/column</extracomment>
   <translation>Ignorar</translation>
  </message>
  <message>
   <source>{name} holds no numbers. Turn its answers into numbers first, with Recode.</source>
   <extracomment>tables/column</extracomment>
   <translation>{name} no contiene números. Convierta primero sus respuestas en números con «Recodificar».</translation>
  </message>
  <message>
   <source>Edit cells</source>
   <extracomment>editing/cells</extracomment>
   <translation>Editar celdas</translation>
  </message>
  <message numerus="yes">
   <source>{cells} is not a number, and counts as missing.</source>
   <extracomment>editing/cells</extracomment>
   <translation>
    <numerusform>{cells} no es un número y cuenta como faltante.</numerusform>
    <numerusform>{cells} no son números y cuentan como faltantes.</numerusform>
   </translation>
  </message>
  <message>
   <source>The file now has another value in {names}.</source>
   <extracomment>editing/cells</extracomment>
   <translation>El archivo tiene ahora otro valor en {names}.</translation>
  </message>
  <message>
   <source>Change role</source>
   <extracomment>editing/columns</extracomment>
   <translation>Cambiar rol</translation>
  </message>
  <message>
   <source>Change kind</source>
   <extracomment>editing/columns</extracomment>
   <translation>Cambiar tipo</translation>
  </message>
  <message>
   <source>You declared {codes} missing in {names}.</source>
   <extracomment>editing/columns</extracomment>
   <translation>Valores que usted declaró faltantes en {names}: {codes}.</translation>
  </message>
  <message>
   <source>Restore the values</source>
   <extracomment>inference/cell_notes</extracomment>
   <translation>Restaurar los valores</translation>
  </message>
  <message>
   <source>{word} = {number}</source>
   <extracomment>inference/worded_kinds</extracomment>
   <translation>{word} = {number}</translation>
  </message>
  <message>
   <source>Answers in {names} were recoded: {pairs}.</source>
   <extracomment>editing/columns</extracomment>
   <translation>Se recodificaron las respuestas de {names}: {pairs}.</translation>
  </message>
  <message>
   <source>Empty cells were counted as 0.</source>
   <extracomment>editing/columns</extracomment>
   <translation>Las celdas vacías se contaron como 0.</translation>
  </message>
  <message>
   <source>Empty cells count as missing.</source>
   <extracomment>editing/columns</extracomment>
   <translation>Las celdas vacías cuentan como faltantes.</translation>
  </message>
  <message>
   <source>A scale needs at least two answers. Put more in order.</source>
   <extracomment>editing/columns</extracomment>
   <translation>Una escala necesita al menos dos respuestas. Ordene más.</translation>
  </message>
  <message>
   <source>A column needs a name that no other has. Choose another.</source>
   <extracomment>editing/columns</extracomment>
   <translation>Cada columna necesita un nombre único. Elija otro.</translation>
  </message>
  <message>
   <source>Only one column can have this role. Select just that one.</source>
   <extracomment>editing/columns</extracomment>
   <translation>Solo una columna puede tener este rol. Seleccione solo esa.</translation>
  </message>
  <message>
   <source>{name} has negative values, so it cannot be the weight. Choose another column.</source>
   <extracomment>editing/columns</extracomment>
   <translation>{name} tiene valores negativos, así que no puede ser el peso. Elija otra columna.</translation>
  </message>
  <message>
   <source>Number</source>
   <extracomment>editing/kinds</extracomment>
   <translation>Número</translation>
  </message>
  <message>
   <source>Scale</source>
   <extracomment>editing/kinds</extracomment>
   <translation>Escala</translation>
  </message>
  <message>
   <source>Yes/no</source>
   <extracomment>editing/kinds</extracomment>
   <translation>Sí/no</translation>
  </message>
  <message>
   <source>Category</source>
   <extracomment>editing/kinds</extracomment>
   <translation>Categoría</translation>
  </message>
  <message>
   <source>Text</source>
   <extracomment>editing/kinds</extracomment>
   <translation>Texto</translation>
  </message>
  <message>
   <source>Date</source>
   <extracomment>editing/kinds</extracomment>
   <translation>Fecha</translation>
  </message>
  <message>
   <source>{name} holds words, not numbers. Make it a category, or give its answers numbers with Recode.</source>
   <extracomment>editing/kinds</extracomment>
   <translation>{name} contiene palabras, no números. Conviértala en categoría, o dé números a sus respuestas con Recodificar.</translation>
  </message>
  <message>
   <source>{name} is empty. Choose another column.</source>
   <extracomment>editing/kinds</extracomment>
   <translation>{name} está vacía. Elija otra columna.</translation>
  </message>
  <message>
   <source>{name} has {count} different values, too many for a category. Group them into a few, or give the column the role Label or Ignore.</source>
   <extracomment>editing/kinds</extracomment>
   <translation>{name} tiene {count} valores distintos, demasiados para una categoría. Agrúpelos en unos pocos, o dé a la columna el rol Etiqueta o Ignorar.</translation>
  </message>
  <message>
   <source>{name} has {count} different values, too many for a scale. Keep it as it is.</source>
   <extracomment>editing/kinds</extracomment>
   <translation>{name} tiene {count} valores distintos, demasiados para una escala. Déjela como está.</translation>
  </message>
  <message>
   <source>The order of the answers in {name} is not known. Set it with Data › Order answers.</source>
   <extracomment>editing/kinds</extracomment>
   <translation>No se conoce el orden de las respuestas de {name}. Indíquelo con Datos › Ordenar respuestas.</translation>
  </message>
  <message>
   <source>{name} holds {values}, not yes and no or 1 and 0. Make it a category instead.</source>
   <extracomment>editing/kinds</extracomment>
   <translation>{name} contiene {values}, no sí y no ni 1 y 0. Conviértala en categoría.</translation>
  </message>
  <message>
   <source>This project is too old to know which cells you typed, and the file differs in {names}.</source>
   <extracomment>editing/rereading</extracomment>
   <translation>Este proyecto es demasiado antiguo para saber qué celdas escribió usted, y el archivo difiere en {names}.</translation>
  </message>
  <message>
   <source>The answers in {names} became their numbers.</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>Las respuestas de {names} se sustituyeron por sus números.</translation>
  </message>
  <message>
   <source>Transpose</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>Transponer</translation>
  </message>
  <message>
   <source>Categories cannot share a column with numbers, so these are gone until you undo: {names}.</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>Las categorías no pueden compartir columna con números, así que estas desaparecen hasta que deshaga el cambio: {names}.</translation>
  </message>
  <message>
   <source>The table was pivoted: one row for each {rows}, and one column for each {columns}.</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>Se pivotó la tabla: una fila por cada {rows} y una columna por cada {columns}.</translation>
  </message>
  <message>
   <source>Rows and columns were swapped.</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>Se intercambiaron filas y columnas.</translation>
  </message>
  <message>
   <source>What described the columns now describes the rows: {names}.</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>Lo que describía las columnas describe ahora las filas: {names}.</translation>
  </message>
  <message>
   <source>What described the rows now describes the columns: {names}.</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>Lo que describía las filas describe ahora las columnas: {names}.</translation>
  </message>
  <message>
   <source>Choose three different columns.</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>Elija tres columnas distintas.</translation>
  </message>
  <message>
   <source>Some cells would get several values of {name}, and categories cannot be added or averaged. Leave out the repeated rows, or choose a column of numbers.</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>Algunas celdas recibirían varios valores de {name}, y las categorías no se pueden sumar ni promediar. Excluya las filas repetidas o elija una columna de números.</translation>
  </message>
  <message>
   <source>Pairs that did not occur count as 0.</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>Los pares que no aparecen cuentan como 0.</translation>
  </message>
  <message>
   <source>Columns that were not analysed are gone until you undo: {names}.</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>Se quitaron las columnas no analizadas; puede recuperarlas con «Deshacer»: {names}.</translation>
  </message>
  <message numerus="yes">
   <source>{n} cell had several values, which were added.</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>
    <numerusform>{n} celda tenía varios valores, que se sumaron.</numerusform>
    <numerusform>{n} celdas tenían varios valores, que se sumaron.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} cell had several values, which were averaged.</source>
   <extracomment>editing/reshaping</extracomment>
   <translation>
    <numerusform>{n} celda tenía varios valores, que se promediaron.</numerusform>
    <numerusform>{n} celdas tenían varios valores, que se promediaron.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The row {names} is gone or has changed.</source>
   <extracomment>editing/rows</extracomment>
   <translation>
    <numerusform>La fila {names} ya no está o ha cambiado.</numerusform>
    <numerusform>Las filas {names} ya no están o han cambiado.</numerusform>
   </translation>
  </message>
  <message>
   <source>Leave out rows</source>
   <extracomment>editing/rows</extracomment>
   <translation>Excluir filas</translation>
  </message>
  <message>
   <source>Bring back rows</source>
   <extracomment>editing/rows</extracomment>
   <translation>Reincorporar filas</translation>
  </message>
  <message>
   <source>The archive holds several files: {names}. Unpack it, and open the one with the table.</source>
   <extracomment>formats/archives</extracomment>
   <translation>El archivo comprimido contiene varios archivos: {names}. Descomprímalo y abra el que tiene la tabla.</translation>
  </message>
  <message>
   <source>{name} cannot be read: {cause}. Close it in other programs, and check that you have permission to open it.</source>
   <extracomment>formats/book</extracomment>
   <translation>No se puede leer {name}: {cause}. Ciérrelo en otros programas y compruebe que tiene permiso para abrirlo.</translation>
  </message>
  <message>
   <source>The file {name} was not found. Check its name and folder.</source>
   <extracomment>formats/book</extracomment>
   <translation>No se encontró el archivo {name}. Compruebe su nombre y su carpeta.</translation>
  </message>
  <message>
   <source>{name} is a folder. Choose a table file inside it.</source>
   <extracomment>formats/book</extracomment>
   <translation>{name} es una carpeta. Elija un archivo de tabla dentro de ella.</translation>
  </message>
  <message>
   <source>{name} is too large: the limit is 2 GB. Save a part of the table.</source>
   <extracomment>formats/book</extracomment>
   <translation>{name} es demasiado grande: el límite es de 2 GB. Guarde una parte de la tabla.</translation>
  </message>
  <message>
   <source>The file is damaged, or is not a table. Open it in its own program and save it as an Excel workbook or as CSV.</source>
   <extracomment>formats/book</extracomment>
   <translation>El archivo está dañado o no es una tabla. Ábralo en su propio programa y guárdelo como libro de Excel o como CSV.</translation>
  </message>
  <message>
   <source>Any language</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Cualquier idioma</translation>
  </message>
  <message>
   <source>Western European</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Europa occidental</translation>
  </message>
  <message>
   <source>Polish, Czech, Hungarian</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Polaco, checo, húngaro</translation>
  </message>
  <message>
   <source>Russian, Ukrainian, Bulgarian</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Ruso, ucraniano, búlgaro</translation>
  </message>
  <message>
   <source>{languages} ({encoding})</source>
   <extracomment>formats/decoding</extracomment>
   <translation>{languages} ({encoding})</translation>
  </message>
  <message>
   <source>The file's letters were read as {encoding}. If they look wrong, choose another encoding.</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Las letras del archivo se leyeron como {encoding}. Si se ven mal, elija otra codificación.</translation>
  </message>
  <message>
   <source>Estonian, Latvian, Lithuanian</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Estonio, letón, lituano</translation>
  </message>
  <message>
   <source>Greek</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Griego</translation>
  </message>
  <message>
   <source>Turkish</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Turco</translation>
  </message>
  <message>
   <source>Hebrew</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Hebreo</translation>
  </message>
  <message>
   <source>Arabic</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Árabe</translation>
  </message>
  <message>
   <source>Thai</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Tailandés</translation>
  </message>
  <message>
   <source>Vietnamese</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Vietnamita</translation>
  </message>
  <message>
   <source>Japanese</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Japonés</translation>
  </message>
  <message>
   <source>Simplified Chinese</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Chino simplificado</translation>
  </message>
  <message>
   <source>Traditional Chinese</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Chino tradicional</translation>
  </message>
  <message>
   <source>Korean</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Coreano</translation>
  </message>
  <message>
   <source>Read as UTF-8</source>
   <extracomment>formats/decoding</extracomment>
   <translation>Leer como UTF-8</translation>
  </message>
  <message>
   <source>The file is a web page or XML with no table in it. Save the table as an Excel workbook or as CSV.</source>
   <extracomment>formats/markup</extracomment>
   <translation>El archivo es una página web o un XML sin ninguna tabla. Guarde la tabla como libro de Excel o como CSV.</translation>
  </message>
  <message>
   <source>The labels of {names} come from {name}.</source>
   <extracomment>formats/package_file</extracomment>
   <translation>Las etiquetas de {names} proceden de {name}.</translation>
  </message>
  <message>
   <source>The SPSS, Stata or SAS file is damaged, or of a kind that cannot be read. Open it in its own program and save it again, or export it as CSV.</source>
   <extracomment>formats/package_file</extracomment>
   <translation>El archivo de SPSS, Stata o SAS está dañado o es de un tipo que no se puede leer. Ábralo en su propio programa y guárdelo de nuevo, o expórtelo como CSV.</translation>
  </message>
  <message>
   <source>The labels in {name} cannot be read, so codes are shown.</source>
   <extracomment>formats/package_file</extracomment>
   <translation>No se pueden leer las etiquetas de {name}, por lo que se muestran los códigos.</translation>
  </message>
  <message>
   <source>Read as thousands</source>
   <extracomment>formats/parsed_sheet</extracomment>
   <translation>Leer como miles</translation>
  </message>
  <message>
   <source>Read as decimals</source>
   <extracomment>formats/parsed_sheet</extracomment>
   <translation>Leer como decimales</translation>
  </message>
  <message>
   <source>In numbers such as {text}, the mark was read as a thousands separator.</source>
   <extracomment>formats/parsed_sheet</extracomment>
   <translation>En números como {text}, el signo se leyó como separador de miles.</translation>
  </message>
  <message>
   <source>In numbers such as {text}, the mark was read as the decimal mark.</source>
   <extracomment>formats/parsed_sheet</extracomment>
   <translation>En números como {text}, el signo se leyó como signo decimal.</translation>
  </message>
  <message>
   <source>Numbers were read with a decimal comma.</source>
   <extracomment>formats/parsed_sheet</extracomment>
   <translation>Los números se leyeron con coma decimal.</translation>
  </message>
  <message numerus="yes">
   <source>{cells} lies far from the table, and was not read.</source>
   <extracomment>formats/scattered</extracomment>
   <translation>
    <numerusform>{cells} está lejos de la tabla y no se leyó.</numerusform>
    <numerusform>{cells} están lejos de la tabla y no se leyeron.</numerusform>
   </translation>
  </message>
  <message>
   <source>{text} in cell {cell}</source>
   <extracomment>formats/scattered</extracomment>
   <translation>{text} en la celda {cell}</translation>
  </message>
  <message>
   <source>The sheet's cells, from {cell} on, lie among long empty stretches. Those were closed up, so cells have other addresses here than in the file.</source>
   <extracomment>formats/scattered</extracomment>
   <translation>Las celdas de la hoja, a partir de {cell}, están entre largos tramos vacíos. Estos se suprimieron, por lo que las celdas tienen aquí otras direcciones que en el archivo.</translation>
  </message>
  <message>
   <source>The sheet is nearly empty: its {filled} values are scattered over {rows} rows and {columns} columns. Copy the table into a new workbook.</source>
   <extracomment>formats/scattered</extracomment>
   <translation>La hoja está casi vacía: sus {filled} valores están dispersos en {rows} filas y {columns} columnas. Copie la tabla en un libro nuevo.</translation>
  </message>
  <message numerus="yes">
   <source>By the file's codes and labels, {words} counts as missing in {names}.</source>
   <extracomment>formats/variables</extracomment>
   <translation>
    <numerusform>Según los códigos y etiquetas del archivo, {words} cuenta como valor faltante en {names}.</numerusform>
    <numerusform>Según los códigos y etiquetas del archivo, {words} cuentan como valores faltantes en {names}.</numerusform>
   </translation>
  </message>
  <message>
   <source>The file is weighted by {name}, and so are the clusters.</source>
   <extracomment>formats/variables</extracomment>
   <translation>El archivo está ponderado por {name}, y los clústeres también.</translation>
  </message>
  <message>
   <source>Count the rows equally</source>
   <extracomment>formats/variables</extracomment>
   <translation>Contar las filas por igual</translation>
  </message>
  <message>
   <source>The workbook is too large: it unpacks to {megabytes} MB, far more than its size suggests. Copy the table into a new workbook, or save it as CSV.</source>
   <extracomment>formats/workbook</extracomment>
   <translation>El libro es demasiado grande: descomprimido ocupa {megabytes} MB, mucho más de lo que sugiere su tamaño. Copie la tabla en un libro nuevo o guárdela como CSV.</translation>
  </message>
  <message>
   <source>The workbook is protected by a password. Open it in your spreadsheet program and save a copy without the password.</source>
   <extracomment>formats/workbook</extracomment>
   <translation>El libro está protegido con contraseña. Ábralo en su programa de hojas de cálculo y guarde una copia sin contraseña.</translation>
  </message>
  <message>
   <source>The file is damaged, or is not a workbook. Open it in its own program and save it again as an Excel workbook or as CSV.</source>
   <extracomment>formats/workbook</extracomment>
   <translation>El archivo está dañado o no es un libro. Ábralo en su propio programa y vuelva a guardarlo como libro de Excel o como CSV.</translation>
  </message>
  <message>
   <source>The DataFrame has no numbers to analyse. Give it columns of numbers.</source>
   <extracomment>tables/frame_reading</extracomment>
   <translation>El DataFrame no tiene números que analizar. Añádale columnas de números.</translation>
  </message>
  <message>
   <source>A DataFrame has no sheet, range, header rows, separator or encoding. Leave those options out.</source>
   <extracomment>tables/frame_reading</extracomment>
   <translation>Un DataFrame no tiene hoja, rango, filas de encabezado, separador ni codificación. Omita esas opciones.</translation>
  </message>
  <message numerus="yes">
   <source>The empty column {names} was left out.</source>
   <extracomment>inference/assembly</extracomment>
   <translation>
    <numerusform>Se excluyó la columna vacía {names}.</numerusform>
    <numerusform>Se excluyeron las columnas vacías {names}.</numerusform>
   </translation>
  </message>
  <message>
   <source>Repeated column names were numbered: {names}.</source>
   <extracomment>inference/assembly</extracomment>
   <translation>Se numeraron los nombres de columna repetidos: {names}.</translation>
  </message>
  <message>
   <source>Count them as 0</source>
   <extracomment>inference/blanks</extracomment>
   <translation>Contarlas como 0</translation>
  </message>
  <message>
   <source>Count them as missing</source>
   <extracomment>inference/blanks</extracomment>
   <translation>Contarlas como faltantes</translation>
  </message>
  <message>
   <source>{share:.0%} of the cells are empty, and none holds 0. They count as missing, which is wrong if an empty cell means none, as in a table of counts.</source>
   <extracomment>inference/blanks</extracomment>
   <translation>El {share:.0%} de las celdas están vacías y ninguna contiene 0. Cuentan como faltantes, lo que es un error si una celda vacía significa «ninguno», como en una tabla de conteos.</translation>
  </message>
  <message>
   <source>The columns hold counts or ticks and no 0, so their empty cells count as 0.</source>
   <extracomment>inference/blanks</extracomment>
   <translation>Las columnas contienen recuentos o marcas y ningún 0, así que sus celdas vacías cuentan como 0.</translation>
  </message>
  <message>
   <source>{text} in cell {cell} ({name})</source>
   <extracomment>inference/cell_notes</extracomment>
   <translation>{text} en la celda {cell} ({name})</translation>
  </message>
  <message numerus="yes">
   <source>{n} detection limit was read, {cell}: a value below a limit counts as half the limit, and one above it as the limit.</source>
   <extracomment>inference/cell_notes</extracomment>
   <translation>
    <numerusform>Se leyó {n} límite de detección, {cell}: un valor inferior a un límite cuenta como la mitad de este, y uno superior, como el límite.</numerusform>
    <numerusform>Se leyeron {n} límites de detección, como {cell}: un valor inferior a un límite cuenta como la mitad de este, y uno superior, como el límite.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The code {codes}, far outside the scale of {names}, counts as missing ({n} cell).</source>
   <extracomment>inference/cell_notes</extracomment>
   <translation>
    <numerusform>Los códigos muy alejados de la escala de {names} cuentan como faltantes: {codes} ({n} celda).</numerusform>
    <numerusform>Los códigos muy alejados de la escala de {names} cuentan como faltantes: {codes} ({n} celdas).</numerusform>
   </translation>
  </message>
  <message>
   <source>{cell} lies beyond the header, so its column is not analysed. Check that row: a separator inside a name or a number shifts the values after it.</source>
   <extracomment>inference/cell_notes</extracomment>
   <translation>{cell} queda fuera del encabezado, así que su columna no se analiza. Revise esa fila: un separador dentro de un nombre o de un número desplaza los valores siguientes.</translation>
  </message>
  <message>
   <source>A column with some numbers is not analysed because most of it is text, such as {cell}.</source>
   <extracomment>inference/cell_notes</extracomment>
   <translation>Una columna con algunos números no se analiza porque es texto en su mayor parte, como {cell}.</translation>
  </message>
  <message>
   <source>Marks after numbers, as in {cell}, were ignored.</source>
   <extracomment>inference/cell_notes</extracomment>
   <translation>Se ignoraron las marcas tras los números, como {cell}.</translation>
  </message>
  <message numerus="yes">
   <source>The line {names} describes the columns, and is not analysed. Hover over a column's name to see it.</source>
   <extracomment>inference/descriptions</extracomment>
   <translation>
    <numerusform>La línea {names} describe las columnas y no se analiza. Pase el cursor sobre el nombre de una columna para verla.</numerusform>
    <numerusform>Las líneas {names} describen las columnas y no se analizan. Pase el cursor sobre el nombre de una columna para verlas.</numerusform>
   </translation>
  </message>
  <message>
   <source>This GEO series matrix describes its samples but holds no values, as is usual for sequencing. Open the series' supplementary table of counts.</source>
   <extracomment>inference/descriptions</extracomment>
   <translation>Esta matriz de serie de GEO describe sus muestras, pero no contiene valores, como es habitual en secuenciación. Abra la tabla suplementaria de recuentos de la serie.</translation>
  </message>
  <message>
   <source>The times in {names} count as numbers of seconds, and are shown as hours, minutes and seconds.</source>
   <extracomment>inference/durations</extracomment>
   <translation>Los tiempos de {names} cuentan como números de segundos, y se muestran en horas, minutos y segundos.</translation>
  </message>
  <message>
   <source>This is a survey tool's export, so its columns are named after their questions. Hover over a name to see the whole question.</source>
   <extracomment>inference/headings</extracomment>
   <translation>Es una exportación de una herramienta de encuestas, así que las columnas llevan el nombre de sus preguntas. Pase el cursor sobre un nombre para ver la pregunta entera.</translation>
  </message>
  <message>
   <source>The header's {n} rows were joined into one.</source>
   <extracomment>inference/headings</extracomment>
   <translation>Las {n} filas del encabezado se unieron en una.</translation>
  </message>
  <message>
   <source>{name} mixes units, as in {cells}, so its numbers cannot be compared. Give them one unit in the file, and reload it.</source>
   <extracomment>inference/inner_numbers</extracomment>
   <translation>{name} mezcla unidades, como en {cells}, así que sus números no se pueden comparar. Póngalos en una sola unidad en el archivo y vuelva a cargarlo.</translation>
  </message>
  <message>
   <source>In {names}, numbers in brackets were read as points of a scale, not as negative amounts.</source>
   <extracomment>inference/inner_numbers</extracomment>
   <translation>En {names}, los números entre paréntesis se leyeron como puntos de una escala, no como importes negativos.</translation>
  </message>
  <message>
   <source>The numbers in {names} were read without their unit, as in {cell}.</source>
   <extracomment>inference/inner_numbers</extracomment>
   <translation>Los números de {names} se leyeron sin su unidad, como en {cell}.</translation>
  </message>
  <message>
   <source>This looks like long data, with one value on each line.</source>
   <extracomment>inference/long_data</extracomment>
   <translation>Parecen datos en formato largo, con un valor por línea.</translation>
  </message>
  <message>
   <source>Pivot it</source>
   <extracomment>inference/long_data</extracomment>
   <translation>Pivotar</translation>
  </message>
  <message numerus="yes">
   <source>{names} lists several answers in a cell, so each option became a yes/no column. An empty cell counts as missing.</source>
   <extracomment>inference/multiple_choice</extracomment>
   <translation>
    <numerusform>{names} tiene varias respuestas por celda, así que cada opción pasó a ser una columna de sí/no. Una celda vacía cuenta como faltante.</numerusform>
    <numerusform>{names} tienen varias respuestas por celda, así que cada opción pasó a ser una columna de sí/no. Una celda vacía cuenta como faltante.</numerusform>
   </translation>
  </message>
  <message>
   <source>The numbers in {names} are taken as codes for categories, in no order.</source>
   <extracomment>inference/numeric_kinds</extracomment>
   <translation>Los números de {names} se toman como códigos de categorías, sin orden.</translation>
  </message>
  <message>
   <source>The numbers in {names} are taken as amounts, but could be codes for categories.</source>
   <extracomment>inference/numeric_kinds</extracomment>
   <translation>Los números de {names} se toman como cantidades, pero podrían ser códigos de categorías.</translation>
  </message>
  <message>
   <source>They are amounts</source>
   <extracomment>inference/numeric_kinds</extracomment>
   <translation>Son cantidades</translation>
  </message>
  <message>
   <source>They are categories</source>
   <extracomment>inference/numeric_kinds</extracomment>
   <translation>Son categorías</translation>
  </message>
  <message>
   <source>Rows are named by {names}.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>Las filas toman su nombre de {names}.</translation>
  </message>
  <message>
   <source>Rows are named by the first column.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>Las filas toman su nombre de la primera columna.</translation>
  </message>
  <message>
   <source>No column names the rows, so they are numbered.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>Ninguna columna da nombre a las filas, así que se numeran.</translation>
  </message>
  <message numerus="yes">
   <source>{names} describes the clusters, and does not shape them.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>
    <numerusform>{names} describe los clústeres, sin influir en ellos.</numerusform>
    <numerusform>{names} describen los clústeres, sin influir en ellos.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{names} holds text or dates, and is carried along but not analysed.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>
    <numerusform>{names} contiene texto o fechas; se conserva, pero no se analiza.</numerusform>
    <numerusform>{names} contienen texto o fechas; se conservan, pero no se analizan.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The {count} like columns from {first} to {last} are analysed; {names} describes the clusters.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>
    <numerusform>Se analizan las {count} columnas semejantes de {first} a {last}; {names} describe los clústeres.</numerusform>
    <numerusform>Se analizan las {count} columnas semejantes de {first} a {last}; {names} describen los clústeres.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The measurements are analysed; the category {names} describes the clusters.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>
    <numerusform>Se analizan las mediciones; la categoría {names} describe los clústeres.</numerusform>
    <numerusform>Se analizan las mediciones; las categorías {names} describen los clústeres.</numerusform>
   </translation>
  </message>
  <message>
   <source>Numbers and categories are analysed together.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>Los números y las categorías se analizan juntos.</translation>
  </message>
  <message numerus="yes">
   <source>{names} tells when, so it describes the clusters and is not analysed.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>
    <numerusform>{names} indica cuándo, así que describe los clústeres y no se analiza.</numerusform>
    <numerusform>{names} indican cuándo, así que describen los clústeres y no se analizan.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{names} looks like an ID or a code, so it is not analysed.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>
    <numerusform>{names} parece un identificador o un código, así que no se analiza.</numerusform>
    <numerusform>{names} parecen identificadores o códigos, así que no se analizan.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{names} holds a spreadsheet's day numbers, so it is read as dates and not analysed.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>
    <numerusform>{names} contiene números de día de una hoja de cálculo, así que se lee como fechas y no se analiza.</numerusform>
    <numerusform>{names} contienen números de día de una hoja de cálculo, así que se leen como fechas y no se analizan.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{names} tells where, so it is not analysed.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>
    <numerusform>{names} indica dónde, así que no se analiza.</numerusform>
    <numerusform>{names} indican dónde, así que no se analizan.</numerusform>
   </translation>
  </message>
  <message>
   <source>Let the categories only describe</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>Usar las categorías solo para describir</translation>
  </message>
  <message numerus="yes">
   <source>{names} comes from the survey tool, so it is not analysed.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>
    <numerusform>{names} procede de la herramienta de encuestas, así que no se analiza.</numerusform>
    <numerusform>{names} proceden de la herramienta de encuestas, así que no se analizan.</numerusform>
   </translation>
  </message>
  <message>
   <source>{name} counts how often each combination occurs, so it is the weight.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>{name} cuenta cuántas veces aparece cada combinación, así que es el peso.</translation>
  </message>
  <message>
   <source>Analyse it</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>Analizarla</translation>
  </message>
  <message>
   <source>Analyse them</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>Analizarlas</translation>
  </message>
  <message numerus="yes">
   <source>{names} looks like a survey weight, so it is not analysed.</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>
    <numerusform>{names} parece un peso de encuesta, así que no se analiza.</numerusform>
    <numerusform>{names} parecen pesos de encuesta, así que no se analizan.</numerusform>
   </translation>
  </message>
  <message>
   <source>Weight the rows by {name}</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>Ponderar las filas por {name}</translation>
  </message>
  <message>
   <source>Analyse it instead</source>
   <extracomment>inference/role_notes</extracomment>
   <translation>Analizarla en su lugar</translation>
  </message>
  <message numerus="yes">
   <source>{names} has a column for each option and one answer in a row, so those were joined.</source>
   <extracomment>inference/single_choice</extracomment>
   <translation>
    <numerusform>{names} tiene una columna por opción y una sola respuesta por fila, así que esas columnas se unieron.</numerusform>
    <numerusform>{names} tienen una columna por opción y una sola respuesta por fila, así que esas columnas se unieron.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} row is a preview or a test of the survey, not a response.</source>
   <extracomment>inference/survey_exports</extracomment>
   <translation>
    <numerusform>{n} fila es una vista previa o una prueba de la encuesta, no una respuesta.</numerusform>
    <numerusform>{n} filas son vistas previas o pruebas de la encuesta, no respuestas.</numerusform>
   </translation>
  </message>
  <message>
   <source>Leave them out</source>
   <extracomment>tables/reading</extracomment>
   <translation>Excluir esas filas</translation>
  </message>
  <message>
   <source>{name} is the total of other columns, so it is not analysed.</source>
   <extracomment>inference/totals</extracomment>
   <translation>{name} es el total de otras columnas, así que no se analiza.</translation>
  </message>
  <message numerus="yes">
   <source>Row {rows} holds totals of the other rows, and was left out.</source>
   <extracomment>inference/totals</extracomment>
   <translation>
    <numerusform>La fila {rows} contiene totales de las demás y se excluyó.</numerusform>
    <numerusform>Las filas {rows} contienen totales de las demás y se excluyeron.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Row {rows} is named as a total but is not the sum of other rows, so it is analysed.</source>
   <extracomment>inference/totals</extracomment>
   <translation>
    <numerusform>La fila {rows} figura como total, pero no es la suma de otras filas, así que se analiza.</numerusform>
    <numerusform>Las filas {rows} figuran como totales, pero no son sumas de otras filas, así que se analizan.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Row {rows} is named as a mean but is not the mean of other rows, so it is analysed.</source>
   <extracomment>inference/totals</extracomment>
   <translation>
    <numerusform>La fila {rows} figura como media, pero no es la media de otras filas, así que se analiza.</numerusform>
    <numerusform>Las filas {rows} figuran como medias, pero no son medias de otras filas, así que se analizan.</numerusform>
   </translation>
  </message>
  <message>
   <source>Keep totals</source>
   <extracomment>inference/totals</extracomment>
   <translation>Conservar totales</translation>
  </message>
  <message>
   <source>The header has {header} fields and the rows have {rows}, so values may stand under the wrong names. Look for a missing name, or a separator inside a name or a number. To read the file as it is, say how many rows its header has.</source>
   <extracomment>inference/uneven_rows</extracomment>
   <translation>El encabezado tiene {header} campos y las filas tienen {rows}, así que los valores pueden quedar bajo nombres equivocados. Busque un nombre que falte, o un separador dentro de un nombre o de un número. Para leer el archivo tal como está, indique cuántas filas tiene su encabezado.</translation>
  </message>
  <message>
   <source>The header has {header} fields and the rows have {rows}. Check that the values stand under the right names.</source>
   <extracomment>inference/uneven_rows</extracomment>
   <translation>El encabezado tiene {header} campos y las filas tienen {rows}. Compruebe que los valores están bajo los nombres correctos.</translation>
  </message>
  <message numerus="yes">
   <source>Line {lines} was left out: it does not have the table's {width} fields, so its values may be shifted. Look there for a separator too many or too few.</source>
   <extracomment>inference/uneven_rows</extracomment>
   <translation>
    <numerusform>Se excluyó la línea {lines}: no tiene los {width} campos de la tabla, así que sus valores pueden estar desplazados. Busque en ella un separador de más o de menos.</numerusform>
    <numerusform>Se excluyeron las líneas {lines}: no tienen los {width} campos de la tabla, así que sus valores pueden estar desplazados. Busque en ellas un separador de más o de menos.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Line {lines} does not have the table's {width} fields. Its values were put in the columns from the left.</source>
   <extracomment>inference/uneven_rows</extracomment>
   <translation>
    <numerusform>La línea {lines} no tiene los {width} campos de la tabla. Sus valores se colocaron en las columnas desde la izquierda.</numerusform>
    <numerusform>Las líneas {lines} no tienen los {width} campos de la tabla. Sus valores se colocaron en las columnas desde la izquierda.</numerusform>
   </translation>
  </message>
  <message>
   <source>Leave out uneven rows</source>
   <extracomment>inference/uneven_rows</extracomment>
   <translation>Excluir las filas desiguales</translation>
  </message>
  <message>
   <source>The header is one field short, as R writes it, so the first column has no name.</source>
   <extracomment>inference/uneven_rows</extracomment>
   <translation>Al encabezado le falta un campo, como lo escribe R, así que la primera columna no tiene nombre.</translation>
  </message>
  <message numerus="yes">
   <source>A quotation mark on line {lines} is not closed. The line was read as one row.</source>
   <extracomment>inference/uneven_rows</extracomment>
   <translation>
    <numerusform>Las comillas de la línea {lines} no se cierran. La línea se leyó como una fila.</numerusform>
    <numerusform>Las comillas de las líneas {lines} no se cierran. Cada línea se leyó como una fila.</numerusform>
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
   <translation>Conservar las filas desiguales</translation>
  </message>
  <message numerus="yes">
   <source>{words} counts as no answer in {names}.</source>
   <extracomment>inference/worded_kinds</extracomment>
   <translation>
    <numerusform>{words} cuenta como falta de respuesta en {names}.</numerusform>
    <numerusform>{words} cuentan como falta de respuesta en {names}.</numerusform>
   </translation>
  </message>
  <message>
   <source>The answers in {names} were read as a scale: {pairs}.</source>
   <extracomment>inference/worded_kinds</extracomment>
   <translation>Las respuestas de {names} se leyeron como una escala: {pairs}.</translation>
  </message>
  <message>
   <source>The answers in {names} were also put in order.</source>
   <extracomment>inference/worded_kinds</extracomment>
   <translation>También se ordenaron las respuestas de {names}.</translation>
  </message>
  <message>
   <source>In {names}, yes counts as 1 and no as 0.</source>
   <extracomment>inference/worded_kinds</extracomment>
   <translation>En {names}, sí cuenta como 1 y no como 0.</translation>
  </message>
  <message>
   <source>In {names}, a tick counts as yes and an empty cell as no.</source>
   <extracomment>inference/worded_kinds</extracomment>
   <translation>En {names}, una marca cuenta como sí y una celda vacía como no.</translation>
  </message>
  <message>
   <source>{names} share their answers, whose order is not known, so they are categories.</source>
   <extracomment>tables/like_answers</extracomment>
   <translation>{names} comparten respuestas de orden desconocido, así que son categorías.</translation>
  </message>
  <message>
   <source>Put them in order</source>
   <extracomment>tables/like_answers</extracomment>
   <translation>Ordenarlas</translation>
  </message>
  <message>
   <source>The table is too large: it spans {rows} rows and {columns} columns, and the limit is {most_rows} rows, {most_columns} columns and {most_cells} cells. Delete any stray cells far from the table, or save a part of it.</source>
   <extracomment>tables/limits</extracomment>
   <translation>La tabla es demasiado grande: abarca {rows} × {columns} (filas × columnas), y el límite es de {most_rows} filas, {most_columns} columnas y {most_cells} celdas. Elimine las celdas sueltas alejadas de la tabla o guarde una parte de ella.</translation>
  </message>
  <message numerus="yes">
   <source>{n} distinct value</source>
   <extracomment>tables/lookup</extracomment>
   <translation>
    <numerusform>{n} valor distinto</numerusform>
    <numerusform>{n} valores distintos</numerusform>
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
   <translation>Rol: {role}</translation>
  </message>
  <message>
   <source>Values: {present}; missing: {missing}</source>
   <extracomment>tables/lookup</extracomment>
   <translation>Valores: {present}; faltantes: {missing}</translation>
  </message>
  <message>
   <source>From {low} to {high}</source>
   <extracomment>tables/lookup</extracomment>
   <translation>De {low} a {high}</translation>
  </message>
  <message>
   <source>Mean {mean}, standard deviation {spread}</source>
   <extracomment>tables/lookup</extracomment>
   <translation>Media {mean}, desviación estándar {spread}</translation>
  </message>
  <message>
   <source>Counted as missing: {codes}</source>
   <extracomment>tables/lookup</extracomment>
   <translation>Cuentan como faltantes: {codes}</translation>
  </message>
  <message>
   <source>Counted in a sample of {n} rows</source>
   <extracomment>tables/lookup</extracomment>
   <translation>Recuento en una muestra de {n} filas</translation>
  </message>
  <message>
   <source>Commonest: {words}</source>
   <extracomment>tables/lookup</extracomment>
   <translation>Más frecuentes: {words}</translation>
  </message>
  <message>
   <source>Give the range by its corners, as in B3:H40.</source>
   <extracomment>tables/options</extracomment>
   <translation>Indique el rango por sus esquinas, como en B3:H40.</translation>
  </message>
  <message>
   <source>The separator must be one character, such as ; or a tab.</source>
   <extracomment>tables/options</extracomment>
   <translation>El separador debe ser un solo carácter, como ; o una tabulación.</translation>
  </message>
  <message>
   <source>The decimal mark must be a point or a comma.</source>
   <extracomment>tables/options</extracomment>
   <translation>El signo decimal debe ser un punto o una coma.</translation>
  </message>
  <message>
   <source>{name} is no known encoding. Try utf-8 or cp1252.</source>
   <extracomment>tables/options</extracomment>
   <translation>{name} no es una codificación conocida. Pruebe con utf-8 o cp1252.</translation>
  </message>
  <message>
   <source>shares of their row</source>
   <extracomment>preparation/automatic</extracomment>
   <translation>proporciones de su fila</translation>
  </message>
  <message>
   <source>roots of their shares (Hellinger's transform)</source>
   <extracomment>preparation/automatic</extracomment>
   <translation>raíces de sus proporciones (transformación de Hellinger)</translation>
  </message>
  <message>
   <source>square roots, followed by Hellinger's transform</source>
   <extracomment>preparation/automatic</extracomment>
   <translation>raíces cuadradas, seguidas de la transformación de Hellinger</translation>
  </message>
  <message>
   <source>The columns share one scale, so the values were used as they are.</source>
   <extracomment>preparation/automatic</extracomment>
   <translation>Las columnas comparten una escala, así que los valores se usaron tal cual.</translation>
  </message>
  <message>
   <source>Use the values as they are</source>
   <extracomment>preparation/automatic</extracomment>
   <translation>Usar los valores tal cual</translation>
  </message>
  <message>
   <source>The columns are on different scales, so each was standardized to count equally.</source>
   <extracomment>preparation/automatic</extracomment>
   <translation>Las columnas tienen escalas distintas, así que se estandarizaron para que cuenten por igual.</translation>
  </message>
  <message>
   <source>Standardize them</source>
   <extracomment>preparation/automatic</extracomment>
   <translation>Estandarizar</translation>
  </message>
  <message>
   <source>The values are counts or abundances, so each row's composition decides, not its total: they became {steps}.</source>
   <extracomment>preparation/automatic</extracomment>
   <translation>Los valores son recuentos o abundancias, así que decide la composición de cada fila y no su total: se convirtieron en {steps}.</translation>
  </message>
  <message>
   <source>The columns are on different scales, so the numbers were standardized, and each yes/no column was scaled to count as much at most.</source>
   <extracomment>preparation/automatic</extracomment>
   <translation>Las columnas tienen escalas distintas, así que se estandarizaron los números y cada columna de sí/no se escaló para contar como mucho lo mismo.</translation>
  </message>
  <message>
   <source>Row and column levels made up {share:.0%} of the variation, so they were removed (double-centring) to show the pattern.</source>
   <extracomment>preparation/automatic</extracomment>
   <translation>Los niveles de filas y columnas suponían el {share:.0%} de la variación, así que se quitaron (doble centrado) para mostrar el patrón.</translation>
  </message>
  <message>
   <source>The preparation “{name}” acts on numbers, and only categories are analysed. Choose Automatic.</source>
   <extracomment>preparation/learning</extracomment>
   <translation>La preparación «{name}» actúa sobre números, y solo se analizan categorías. Elija Automático.</translation>
  </message>
  <message>
   <source>The preparation “{name}” needs values of 0 or more, and the table has negative ones. Choose another preparation.</source>
   <extracomment>preparation/learning</extracomment>
   <translation>La preparación «{name}» requiere valores de 0 o más, y la tabla tiene valores negativos. Elija otra preparación.</translation>
  </message>
  <message>
   <source>{word} is no step of a preparation. Use auto or none alone, or join some of these with +: {steps}.</source>
   <extracomment>preparation/steps</extracomment>
   <translation>{word} no es un paso de preparación. Use auto o none solos, o una con + algunos de estos: {steps}.</translation>
  </message>
  <message>
   <source>The centred log-ratio takes its own logarithm of the values as they are. Leave out the step for the values.</source>
   <extracomment>preparation/steps</extracomment>
   <translation>El log-cociente centrado toma su propio logaritmo de los valores tal cual. Quite el paso de los valores.</translation>
  </message>
  <message>
   <source>Shares need values of 0 or more, and this logarithm gives negative ones. Use log(1 + x) or the square root before them.</source>
   <extracomment>preparation/steps</extracomment>
   <translation>Las proporciones necesitan valores de 0 o más, y este logaritmo da negativos. Use antes log(1 + x) o la raíz cuadrada.</translation>
  </message>
  <message>
   <source>The steps act on values, then rows, then columns. Write {steps}.</source>
   <extracomment>preparation/steps</extracomment>
   <translation>Los pasos actúan sobre los valores, luego las filas y luego las columnas. Escriba {steps}.</translation>
  </message>
  <message>
   <source>The steps {first} and {second} cannot be combined: there is one step each for values, rows and columns. Keep one of the two.</source>
   <extracomment>preparation/steps</extracomment>
   <translation>Los pasos {first} y {second} no se pueden combinar: hay un paso para los valores, uno para las filas y uno para las columnas. Deje uno de los dos.</translation>
  </message>
  <message>
   <source>The values were used as they are.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Los valores se usaron tal cual.</translation>
  </message>
  <message>
   <source>Values as they are</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Valores tal cual</translation>
  </message>
  <message>
   <source>Standardize columns</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Estandarizar columnas</translation>
  </message>
  <message>
   <source>Double-centre</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Doble centrado</translation>
  </message>
  <message>
   <source>Counts (root, Hellinger)</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Recuentos (raíz, Hellinger)</translation>
  </message>
  <message>
   <source>Compositions (log-ratio)</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Composiciones (log-cociente)</translation>
  </message>
  <message>
   <source>Concentrations (log, standardize)</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Concentraciones (log, estandarizar)</translation>
  </message>
  <message>
   <source>Logarithm, log(1 + x)</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Logaritmo, log(1 + x)</translation>
  </message>
  <message>
   <source>Logarithm, in any unit</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Logaritmo, en cualquier unidad</translation>
  </message>
  <message>
   <source>Square root</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Raíz cuadrada</translation>
  </message>
  <message>
   <source>Root or logarithm where skewed</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Raíz o logaritmo si hay asimetría</translation>
  </message>
  <message>
   <source>Ranks</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Rangos</translation>
  </message>
  <message>
   <source>Presence or absence</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Presencia o ausencia</translation>
  </message>
  <message>
   <source>Shares of each row</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Proporciones por fila</translation>
  </message>
  <message>
   <source>Hellinger (root of the shares)</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Hellinger (raíz de las proporciones)</translation>
  </message>
  <message>
   <source>Centre rows</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Centrar filas</translation>
  </message>
  <message>
   <source>Standardize rows</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Estandarizar filas</translation>
  </message>
  <message>
   <source>Centre columns</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Centrar columnas</translation>
  </message>
  <message>
   <source>Balance numbers and yes/no</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Equilibrar números y sí/no</translation>
  </message>
  <message>
   <source>Scale columns to 0–1</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Escalar columnas a 0–1</translation>
  </message>
  <message>
   <source>Each value x was replaced by log(1 + x).</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Cada valor x se sustituyó por log(1 + x).</translation>
  </message>
  <message>
   <source>Each column was replaced by its logarithm, in a form that does not depend on its unit.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Cada columna se sustituyó por su logaritmo, en una forma que no depende de su unidad.</translation>
  </message>
  <message>
   <source>Each value was replaced by its square root.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Cada valor se sustituyó por su raíz cuadrada.</translation>
  </message>
  <message>
   <source>Skewed columns were replaced by their square root or logarithm.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Las columnas asimétricas se sustituyeron por su raíz cuadrada o su logaritmo.</translation>
  </message>
  <message>
   <source>Each value was replaced by its rank in its column, from 0 to 1.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Cada valor se sustituyó por su rango en su columna, de 0 a 1.</translation>
  </message>
  <message>
   <source>Each value other than 0 was replaced by 1.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Cada valor distinto de 0 se sustituyó por 1.</translation>
  </message>
  <message>
   <source>Each value was divided by its row's total.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Cada valor se dividió por el total de su fila.</translation>
  </message>
  <message>
   <source>Each value became the square root of its share of its row's total (Hellinger's transform).</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Cada valor pasó a ser la raíz cuadrada de su proporción del total de su fila (transformación de Hellinger).</translation>
  </message>
  <message>
   <source>Each row became its centred log-ratios, with any 0 taken as 65% of its column's least amount.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Cada fila pasó a sus log-cocientes centrados, tomando cada 0 como el 65 % de la menor cantidad de su columna.</translation>
  </message>
  <message>
   <source>Each row's mean was removed.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Se restó la media de cada fila.</translation>
  </message>
  <message>
   <source>Each row was standardized to mean 0 and standard deviation 1.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Cada fila se estandarizó a media 0 y desviación estándar 1.</translation>
  </message>
  <message>
   <source>Each column's mean was removed.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Se restó la media de cada columna.</translation>
  </message>
  <message>
   <source>Each column was standardized to mean 0 and standard deviation 1.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Cada columna se estandarizó a media 0 y desviación estándar 1.</translation>
  </message>
  <message>
   <source>Columns were standardized, but a yes/no column counts less where one answer is rare.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Las columnas se estandarizaron, pero una columna de sí/no cuenta menos si una de sus respuestas es rara.</translation>
  </message>
  <message>
   <source>Each column was scaled to run from 0 to 1.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Cada columna se escaló para que vaya de 0 a 1.</translation>
  </message>
  <message>
   <source>{first} + {second}</source>
   <extracomment>preparation/wording</extracomment>
   <translation>{first} + {second}</translation>
  </message>
  <message>
   <source>Row and column means were removed (double-centring).</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Se restaron las medias de filas y columnas (doble centrado).</translation>
  </message>
  <message numerus="yes">
   <source>{names} is skewed, so its logarithm was taken.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>
    <numerusform>{names} es asimétrica, así que se tomó su logaritmo.</numerusform>
    <numerusform>{names} son asimétricas, así que se tomaron sus logaritmos.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{names} is skewed, so its square root was taken.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>
    <numerusform>{names} es asimétrica, así que se tomó su raíz cuadrada.</numerusform>
    <numerusform>{names} son asimétricas, así que se tomaron sus raíces cuadradas.</numerusform>
   </translation>
  </message>
  <message>
   <source>Each category was coded by its levels, and scaled to count as one column.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Cada categoría se codificó por sus niveles y se escaló para contar como una columna.</translation>
  </message>
  <message>
   <source>Each category was coded by its levels, as 0 or 1.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Cada categoría se codificó por sus niveles, como 0 o 1.</translation>
  </message>
  <message>
   <source>The rare levels of {names} were pooled as one.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Los niveles raros de {names} se reunieron en uno.</translation>
  </message>
  <message>
   <source>No column is a skewed amount.</source>
   <extracomment>preparation/wording</extracomment>
   <translation>Ninguna columna es una cantidad asimétrica.</translation>
  </message>
  <message>
   <source>The file is empty: it holds no data. Choose a file that has a table in it.</source>
   <extracomment>tables/reading</extracomment>
   <translation>El archivo está vacío: no contiene datos. Elija un archivo que contenga una tabla.</translation>
  </message>
  <message>
   <source>The table has no numbers or categories to analyse, only names or free text. Choose a table with numbers or with answers that recur, or check its separator and decimal mark.</source>
   <extracomment>tables/reading</extracomment>
   <translation>La tabla no tiene números ni categorías que analizar, solo nombres o texto libre. Elija una tabla con números o con respuestas que se repitan, o revise su separador y su separador decimal.</translation>
  </message>
  <message>
   <source>There is no sheet named {name}. Choose one of {names}.</source>
   <extracomment>tables/reading</extracomment>
   <translation>No hay ninguna hoja llamada {name}. Elija entre {names}.</translation>
  </message>
  <message>
   <source>The table comes from the sheet {name}; the file also has {others}.</source>
   <extracomment>tables/reading</extracomment>
   <translation>La tabla procede de la hoja {name}; el archivo también tiene {others}.</translation>
  </message>
  <message numerus="yes">
   <source>The table is in {area}; {n} line of titles or notes was skipped.</source>
   <extracomment>tables/reading</extracomment>
   <translation>
    <numerusform>La tabla está en {area}; se omitió {n} línea de títulos o notas.</numerusform>
    <numerusform>La tabla está en {area}; se omitieron {n} líneas de títulos o notas.</numerusform>
   </translation>
  </message>
  <message>
   <source>The numbers in {area} stand apart from the table, and were not read.</source>
   <extracomment>tables/reading</extracomment>
   <translation>Los números de {area} están separados de la tabla y no se leyeron.</translation>
  </message>
  <message>
   <source>Formulas without stored values were read as empty: {cells}. Open the workbook in Excel or LibreOffice and save it, so that they are calculated.</source>
   <extracomment>tables/reading</extracomment>
   <translation>Las fórmulas sin valor guardado se leyeron como vacías: {cells}. Abra el libro en Excel o LibreOffice y guárdelo para que se calculen.</translation>
  </message>
  <message numerus="yes">
   <source>{n} row that is hidden or filtered out in the workbook was read too ({rows}).</source>
   <extracomment>tables/reading</extracomment>
   <translation>
    <numerusform>También se leyó {n} fila oculta o filtrada en el libro ({rows}).</numerusform>
    <numerusform>También se leyeron {n} filas ocultas o filtradas en el libro ({rows}).</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The hidden column {columns} was read too.</source>
   <extracomment>tables/reading</extracomment>
   <translation>
    <numerusform>También se leyó la columna oculta {columns}.</numerusform>
    <numerusform>También se leyeron las columnas ocultas {columns}.</numerusform>
   </translation>
  </message>
  <message>
   <source>The table's formulas, such as the one in {cell}, were never calculated and have no stored values. Open the workbook in Excel and save it, or in LibreOffice press Ctrl+Shift+F9 and save.</source>
   <extracomment>tables/reading</extracomment>
   <translation>Las fórmulas de la tabla, como la de {cell}, nunca se calcularon y no tienen valores guardados. Abra el libro en Excel y guárdelo, o en LibreOffice pulse Ctrl+Mayús+F9 y guarde.</translation>
  </message>
  <message>
   <source>Read those instead</source>
   <extracomment>tables/reading</extracomment>
   <translation>Leer esos en su lugar</translation>
  </message>
  <message>
   <source>There is no header, so the columns are named by their letters.</source>
   <extracomment>tables/reading</extracomment>
   <translation>No hay encabezado, así que las columnas se nombran por su letra.</translation>
  </message>
  <message numerus="yes">
   <source>There is no column {names}.</source>
   <extracomment>tables/replay</extracomment>
   <translation>
    <numerusform>No existe la columna {names}.</numerusform>
    <numerusform>No existen las columnas {names}.</numerusform>
   </translation>
  </message>
  <message>
   <source>{action}: {cause}</source>
   <extracomment>tables/replay</extracomment>
   <translation>{action}: {cause}</translation>
  </message>
 </context>
</TS>
