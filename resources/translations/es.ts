<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>FuzzyDesk</name>
  <message>
   <source>Warning: {text}</source>
   <extracomment>cli/commands</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{value} is no number of clusters. Use auto, 3, or 3x4 for rows and columns.</source>
   <extracomment>cli/run</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} was written.</source>
   <extracomment>gui/saving</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Every value in the table is the same, so there is nothing to cluster. Choose a table whose values differ.</source>
   <extracomment>engines/cells</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Every row of the table is the same (its columns are constant), so there is nothing to cluster. Choose a table whose rows differ.</source>
   <extracomment>engines/cells</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There are no numbers to analyse. Choose a table that has some.</source>
   <extracomment>engines/cells</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The table holds an infinite value. Use finite numbers, or leave the cell empty.</source>
   <extracomment>engines/cells</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Give one weight for each of the {n} rows.</source>
   <extracomment>engines/cells</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A weight is negative or not a number. Use weights of 0 or more.</source>
   <extracomment>engines/cells</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Every weight is zero. Give some rows a weight above zero.</source>
   <extracomment>engines/cells</extracomment>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>You asked for {count} column clusters, but the table has only {n} column with values. Ask for fewer clusters.</source>
   <extracomment>engines/checks</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>{value} cannot be a number of clusters. Use auto, or a whole number from 1 up.</source>
   <extracomment>engines/checks</extracomment>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>You asked for {count} row clusters, but the table has only {n} row with values. Ask for fewer clusters.</source>
   <extracomment>engines/checks</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>{value} cannot be a fuzzifier. Use auto, or a number from 1 to {most}.</source>
   <extracomment>engines/checks</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{value} cannot be {name}. Use a positive number.</source>
   <extracomment>engines/checks</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>At this threshold the table splits into more than {count} clusters. Raise the threshold, or leave it automatic.</source>
   <extracomment>hierarchy/classic</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This cluster cannot be split: it has no two members that differ.</source>
   <extracomment>hierarchy/fit</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The mode must be rows, columns or both.</source>
   <extracomment>hierarchy/fit</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{value} cannot be a threshold. Use auto, or a number from 0 to 1.</source>
   <extracomment>hierarchy/fit</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>X must be a table of finite numbers, with NaN for missing cells. {detail}</source>
   <extracomment>estimators/base</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>sample_weight must hold one number for each row.</source>
   <extracomment>estimators/base</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>random_state must be a whole number from 0 up.</source>
   <extracomment>estimators/base</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The algorithm must be one of {names}.</source>
   <extracomment>estimators/two_mode</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{value:,.10g}</source>
   <extracomment>figures/axes</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>missing</source>
   <extracomment>dialogs/recode</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choosing the clusters for {name}</source>
   <extracomment>figures/choose</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name}: {value}</source>
   <extracomment>views/matrix</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>higher is better</source>
   <extracomment>figures/choose</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>lower is better</source>
   <extracomment>figures/choose</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>From a quick search on a sample of {n} rows.</source>
   <extracomment>figures/choose</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>From pairs in a sample of {n} rows.</source>
   <extracomment>figures/choose</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Number of clusters</source>
   <extracomment>figures/tree</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>recommended</source>
   <extracomment>files/check_listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>this result</source>
   <extracomment>figures/choose</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>VAF</source>
   <extracomment>files/check_listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fuzzy VAF</source>
   <extracomment>files/check_listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mean membership</source>
   <extracomment>files/check_listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fuzziness (fuzzifier s)</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>more detailed</source>
   <extracomment>files/check_listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Column clusters</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Row clusters</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{share:.0%}</source>
   <extracomment>figures/profiles</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{value}</source>
   <extracomment>figures/profiles</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name}, %</source>
   <extracomment>figures/choose</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{value:g}</source>
   <extracomment>figures/compare</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>What other fuzziness would do</source>
   <extracomment>figures/choose</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Other sizes have not been tried yet.</source>
   <extracomment>figures/choose</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>collapsed</source>
   <extracomment>views/choose</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Two-mode algorithms compared on {name}</source>
   <extracomment>figures/compare</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This result against result #{number}</source>
   <extracomment>figures/compare</extracomment>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>Agreement (adjusted Rand index) is {agreement:.2f}, where 1 is identical and 0 is chance. {n} row moved; the outlined cells stayed.</source>
   <extracomment>figures/compare</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Seconds</source>
   <extracomment>files/check_listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Agreement (ARI)</source>
   <extracomment>files/check_listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{share:.2%}</source>
   <extracomment>figures/compare</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{value:.2f}</source>
   <extracomment>figures/compare</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>VAF so far, %</source>
   <extracomment>figures/compare</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Clusters of result #{number}</source>
   <extracomment>figures/compare</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This result</source>
   <extracomment>figures/compare</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n}</source>
   <extracomment>figures/tree</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>search</source>
   <extracomment>figures/descent</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>splits</source>
   <extracomment>figures/descent</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>fuzzy descent</source>
   <extracomment>figures/descent</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Descent of the criterion for {name}</source>
   <extracomment>figures/descent</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Step</source>
   <extracomment>figures/descent</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Criterion</source>
   <extracomment>figures/descent</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Data as analysed</source>
   <extracomment>figures/layers</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Original values</source>
   <extracomment>figures/layers</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Block means</source>
   <extracomment>figures/layers</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fitted values</source>
   <extracomment>figures/layers</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Residuals</source>
   <extracomment>figures/layers</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Prepared value</source>
   <extracomment>figures/layers</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Value</source>
   <extracomment>workbook/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Standard deviations from the mean</source>
   <extracomment>figures/layers</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Value less its row and column means</source>
   <extracomment>figures/layers</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Map of the rows of {name}</source>
   <extracomment>figures/map</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Component {number} ({share:.0%} of the variance; most like {name})</source>
   <extracomment>figures/map</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>paler: borderline</source>
   <extracomment>figures/map</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A sample of {n} rows is drawn.</source>
   <extracomment>figures/map</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name}, reordered by cluster</source>
   <extracomment>figures/matrix</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Membership</source>
   <extracomment>grid/model</extracomment>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>{n} row</source>
   <extracomment>figures/matrix</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} column</source>
   <extracomment>figures/matrix</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Profiles of the clusters in {name}</source>
   <extracomment>figures/profiles</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Share in each known group of {name} (adjusted Rand index {agreement:.2f})</source>
   <extracomment>figures/profiles</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Numbers are means in original units. Bars show how far above (right) or below (left) the table a cluster lies.</source>
   <extracomment>figures/profiles</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The {shown} most telling of {count} columns.</source>
   <extracomment>figures/profiles</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Clusters {first} to {last}</source>
   <extracomment>figures/profiles</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{value:.2g}</source>
   <extracomment>figures/profiles</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{verdict} ({score:.2f})</source>
   <extracomment>figures/profiles</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>All rows</source>
   <extracomment>figures/profiles</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>stable</source>
   <extracomment>study/trust</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Tree of clusters in {name}</source>
   <extracomment>figures/tree</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n} · {polarization:.2f}</source>
   <extracomment>figures/tree</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nodes: size · polarization</source>
   <extracomment>figures/tree</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No split was kept</source>
   <extracomment>figures/tree</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cluster by {name} (adjusted Rand index {agreement:.2f})</source>
   <extracomment>files/check_listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Known groups</source>
   <extracomment>files/check_listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose</source>
   <extracomment>views/choose</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name}, sample of {n}</source>
   <extracomment>files/check_listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Note</source>
   <extracomment>files/check_listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fuzziness</source>
   <extracomment>views/choose</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cluster</source>
   <extracomment>views/profiles</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Members</source>
   <extracomment>files/listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Overlap in resamples (Jaccard)</source>
   <extracomment>files/check_listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Verdict</source>
   <extracomment>files/check_listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Stability</source>
   <extracomment>files/check_listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Algorithm</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Compare</source>
   <extracomment>views/compare</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rows</source>
   <extracomment>study/settings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Columns</source>
   <extracomment>study/settings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Row cluster (means in prepared units)</source>
   <extracomment>files/listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Row cluster (means in original units)</source>
   <extracomment>files/listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Blocks</source>
   <extracomment>files/listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Profiles</source>
   <extracomment>views/profiles</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Tree</source>
   <extracomment>views/tree</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Row</source>
   <extracomment>workbook/reordered</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mean</source>
   <extracomment>files/listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Standard deviation</source>
   <extracomment>files/listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Missing cells</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Status</source>
   <extracomment>files/listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Share</source>
   <extracomment>files/listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Core members</source>
   <extracomment>files/listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Most typical</source>
   <extracomment>files/listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Column</source>
   <extracomment>files/listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mean of all rows</source>
   <extracomment>files/listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mean of {cluster}</source>
   <extracomment>files/listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Node</source>
   <extracomment>files/listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Parent</source>
   <extracomment>files/listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Level</source>
   <extracomment>files/listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Size</source>
   <extracomment>files/listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Polarization</source>
   <extracomment>files/listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Clusters after its split</source>
   <extracomment>files/listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Tree of</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>What tells its children apart</source>
   <extracomment>files/listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cluster name</source>
   <extracomment>files/listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Column cluster</source>
   <extracomment>workbook/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Membership {cluster}</source>
   <extracomment>files/listings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Only a hierarchy has a tree to export. Choose that method, or another kind of file.</source>
   <extracomment>files/newick</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The output's name must end in one of {endings}.</source>
   <extracomment>files/outputs</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} was saved by a newer version of FuzzyDesk. Update FuzzyDesk to open it.</source>
   <extracomment>project/archive</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} is damaged, or is not a FuzzyDesk project. Open another copy of it, or start again from the table.</source>
   <extracomment>project/archive</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Clusters in {name}</source>
   <extracomment>workbook/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Methods</source>
   <extracomment>files/report</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Settings</source>
   <extracomment>workbook/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Row cluster</source>
   <extracomment>workbook/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} is the table's own file, which is never overwritten. Choose another name.</source>
   <extracomment>files/whole</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} is a folder or a device. Give the name of a file.</source>
   <extracomment>files/whole</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} was not written: it is open in another program, such as Excel, or you have no permission to write there. Close it, or choose another name or folder.</source>
   <extracomment>files/whole</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} was not written: the disk is full. Free some space, or choose another disk.</source>
   <extracomment>files/whole</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} was not written: its folder does not exist. Choose another folder.</source>
   <extracomment>files/whole</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} was not written: {cause}. Choose another name or folder.</source>
   <extracomment>files/whole</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>With its clusters, this table is too large for an Excel sheet, which holds {rows} rows and {columns} columns. Export it as CSV instead.</source>
   <extracomment>workbook/book</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reordered</source>
   <extracomment>workbook/reordered</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Summary</source>
   <extracomment>panels/banner</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fit</source>
   <extracomment>workbook/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Variance explained (VAF)</source>
   <extracomment>study/sizes</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Setting</source>
   <extracomment>workbook/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Chosen</source>
   <extracomment>workbook/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>How the file was read</source>
   <extracomment>workbook/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>For a methods section</source>
   <extracomment>workbook/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>With memberships (fuzzy VAF)</source>
   <extracomment>workbook/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cancel</source>
   <extracomment>dialogs/base</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Export figure</source>
   <extracomment>gui/exports</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Save…</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Preview</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy to the clipboard</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Format</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>PNG is a picture; SVG and PDF stay sharp at any size and keep their text.</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Width (mm)</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The printed width of the figure.</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Height (mm)</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The printed height of the figure.</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Resolution (dpi)</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Dots to the inch in a PNG; journals usually ask for 300.</source>
   <extracomment>dialogs/figure_export</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pivot long data</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pivot</source>
   <extracomment>grid/editing</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Average them</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Add them up</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Missing</source>
   <extracomment>study/details</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Zero, as in counts</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>One row for each</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>One column for each</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Values from</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Several values for a cell</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No value for a cell</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Long data has one value on each line, such as site, species and count.</source>
   <extracomment>dialogs/pivot</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Comma</source>
   <extracomment>dialogs/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Semicolon</source>
   <extracomment>dialogs/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Tab</source>
   <extracomment>dialogs/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Spaces</source>
   <extracomment>dialogs/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bar</source>
   <extracomment>dialogs/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} has {rows} and {columns} to analyse.</source>
   <extracomment>panels/banner</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>How the file is read</source>
   <extracomment>dialogs/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use this table</source>
   <extracomment>dialogs/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reading {name}</source>
   <extracomment>gui/workspace</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>None</source>
   <extracomment>dialogs/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Point: 1,234.5</source>
   <extracomment>dialogs/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Comma: 1.234,5</source>
   <extracomment>dialogs/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Automatic: {choice}</source>
   <extracomment>dialogs/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Automatic</source>
   <extracomment>tables/preparation</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Sheet</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The sheet that holds the table.</source>
   <extracomment>dialogs/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Range</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The table's corners, with its header; or drag over the cells below.</source>
   <extracomment>dialogs/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Header</source>
   <extracomment>dialogs/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>How many rows at the top of the range name the columns.</source>
   <extracomment>dialogs/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Decimal mark</source>
   <extracomment>dialogs/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The character before the decimals in a number.</source>
   <extracomment>dialogs/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Separator</source>
   <extracomment>dialogs/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The character between the cells of a text file.</source>
   <extracomment>dialogs/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Encoding</source>
   <extracomment>dialogs/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Change this if accented or Cyrillic letters look wrong.</source>
   <extracomment>dialogs/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Recode answers</source>
   <extracomment>dialogs/recode</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Recode</source>
   <extracomment>grid/editing</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Missing-value codes</source>
   <extracomment>grid/editing</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Apply</source>
   <extracomment>dialogs/recode</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In all analysed columns</source>
   <extracomment>dialogs/recode</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Only in {names}</source>
   <extracomment>dialogs/recode</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Give a number to each answer in {names}.</source>
   <extracomment>dialogs/recode</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>These numbers count as missing. Leave the field empty to restore them all.</source>
   <extracomment>dialogs/recode</extracomment>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>{n} cell</source>
   <extracomment>dialogs/recode</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>The file's cells</source>
   <extracomment>dialogs/sheet_preview</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Coffee drinkers</source>
   <extracomment>gui/examples</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Which kinds of customer are there, and which statements set them apart?</source>
   <extracomment>gui/examples</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Meadow plants</source>
   <extracomment>gui/examples</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Which species grow together, and at which sites?</source>
   <extracomment>gui/examples</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Spring waters</source>
   <extracomment>gui/examples</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>How many kinds of water are there, and which are related?</source>
   <extracomment>gui/examples</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Exam marks</source>
   <extracomment>gui/examples</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Which pupils have similar strengths, and who lies between groups?</source>
   <extracomment>gui/examples</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Excel workbook</source>
   <extracomment>gui/exports</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Export workbook</source>
   <extracomment>gui/exports</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>clusters</source>
   <extracomment>gui/exports</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Export report</source>
   <extracomment>gui/exports</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>report</source>
   <extracomment>gui/exports</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Export as CSV</source>
   <extracomment>gui/exports</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Export tree</source>
   <extracomment>gui/exports</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>tree</source>
   <extracomment>gui/exports</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Drawing</source>
   <extracomment>gui/workspace</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Assign new rows</source>
   <extracomment>gui/exports</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Save the assigned rows</source>
   <extracomment>gui/exports</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>new rows</source>
   <extracomment>gui/exports</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>figure</source>
   <extracomment>gui/exports</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The figure is on the clipboard.</source>
   <extracomment>gui/exports</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Writing {name}</source>
   <extracomment>gui/saving</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open</source>
   <extracomment>gui/file_actions</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Tables and projects</source>
   <extracomment>gui/file_actions</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>All files</source>
   <extracomment>gui/file_actions</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open it</source>
   <extracomment>gui/file_actions</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{first} {second}</source>
   <extracomment>gui/file_actions</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Data</source>
   <extracomment>grid/grid</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Find</source>
   <extracomment>gui/manual</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Type a label, a number or a column's name, and press Enter for the next match.</source>
   <extracomment>grid/data_view</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Click a column's name to sort, or its role to change it. Right-click for more.</source>
   <extracomment>grid/data_view</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Searching</source>
   <extracomment>grid/data_view</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Sorting</source>
   <extracomment>grid/data_view</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{text} is nowhere in the table.</source>
   <extracomment>grid/data_view</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Change role</source>
   <extracomment>grid/editing</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Transpose</source>
   <extracomment>grid/editing</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rename column</source>
   <extracomment>grid/editing</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Name</source>
   <extracomment>grid/editing</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Clear cells</source>
   <extracomment>grid/editing</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Paste</source>
   <extracomment>grid/editing</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Edit cell</source>
   <extracomment>grid/editing</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Leave out rows</source>
   <extracomment>grid/editing</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bring back rows</source>
   <extracomment>grid/editing</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copying</source>
   <extracomment>grid/editing</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Select columns that hold text answers, with at most {n} different ones.</source>
   <extracomment>grid/editing</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Result</source>
   <extracomment>grid/model</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>FuzzyDesk manual</source>
   <extracomment>gui/manual</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Contents</source>
   <extracomment>gui/manual</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;File</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Edit</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Data</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Analysis</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;View</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Help</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>As the system</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Light</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Dark</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Open…</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open &amp;recent</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open e&amp;xample</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open the &amp;clipboard as a table</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Change &amp;how the file is read…</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Re&amp;load from the file</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Save project</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Save project &amp;as…</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Export workbook…</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Export &amp;figure…</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Export re&amp;port…</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Export as CS&amp;V…</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Export selected ro&amp;ws…</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Export the &amp;descent…</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Export &amp;tree as Newick…</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Quit</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Undo</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Redo</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Copy</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Paste</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>C&amp;lear cells</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Find</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy selected ro&amp;ws</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy fi&amp;gure</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Column &amp;role</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Re&amp;name column…</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Sort by this column</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Leave out rows</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Bring back rows</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Re&amp;code answers…</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Missing-value codes…</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Transpose</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Pivot long data…</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Run</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Stop</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Check s&amp;tability</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Assign new rows…</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Delete this result</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Next view</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Previous view</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Theme</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Language</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Manual</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;About FuzzyDesk</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reload</source>
   <extracomment>gui/menus</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rows and columns together</source>
   <extracomment>panels/analysis</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fuzzy two-mode partition: groups of rows, and the groups of columns in which they differ.</source>
   <extracomment>panels/analysis</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A tree of clusters</source>
   <extracomment>panels/analysis</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fuzzy hierarchy: how many clusters there are, and how they nest.</source>
   <extracomment>panels/analysis</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Clusters of rows</source>
   <extracomment>panels/analysis</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fuzzy c-means: groups of rows, each around its own centre.</source>
   <extracomment>panels/analysis</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>How many groups of rows to find.</source>
   <extracomment>panels/analysis</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>How many groups of columns to find.</source>
   <extracomment>panels/analysis</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Whether the tree groups the rows, the columns, or both in two trees.</source>
   <extracomment>panels/analysis</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Preparation</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>What is done to the values first, so that no column or level drowns out the rest.</source>
   <extracomment>panels/analysis</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The fuzzifier s: 1 puts each row wholly in one cluster, and higher values share borderline rows out.</source>
   <extracomment>panels/analysis</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Advanced</source>
   <extracomment>panels/analysis</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show or hide the advanced settings</source>
   <extracomment>panels/analysis</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Threshold</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A number gives Dumitrescu's classic procedure, which keeps each split that is at least this polarized.</source>
   <extracomment>panels/analysis</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Metric</source>
   <extracomment>panels/analysis</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>With a threshold, the adaptive metric keeps a small cluster from being swallowed by a large one.</source>
   <extracomment>panels/analysis</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>How the partition is searched for; the others are those of the published comparison.</source>
   <extracomment>panels/analysis</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Search effort</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Multiplies how long the search for the best clusters goes on.</source>
   <extracomment>panels/analysis</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Random seed</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The same seed always gives the same result; another one tries other starting points.</source>
   <extracomment>panels/analysis</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Stop</source>
   <extracomment>panels/status</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Run</source>
   <extracomment>panels/analysis</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>What to find</source>
   <extracomment>panels/analysis</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Plain</source>
   <extracomment>panels/analysis</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Adaptive</source>
   <extracomment>panels/analysis</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Change…</source>
   <extracomment>panels/banner</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Still running. The best so far explains {vaf:.1%} of the variance; Stop keeps it.</source>
   <extracomment>panels/banner</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The data has been edited since this result was made.</source>
   <extracomment>panels/banner</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Message</source>
   <extracomment>panels/banner</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Run again</source>
   <extracomment>panels/banner</extracomment>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>{n} cell is missing, and will be skipped, not filled in.</source>
   <extracomment>panels/banner</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Dismiss</source>
   <extracomment>panels/banner</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Descent</source>
   <extracomment>panels/descent</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The criterion, the misfit that the method lowers, at each step of the run.</source>
   <extracomment>panels/descent</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The criterion falls here as it runs</source>
   <extracomment>panels/descent</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>step {step}: {value}</source>
   <extracomment>panels/descent</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{value:,.4g}</source>
   <extracomment>panels/descent</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{value:,.0f}</source>
   <extracomment>panels/descent</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>#{number}   {title}</source>
   <extracomment>views/compare</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>s = {fuzzifier:g}</source>
   <extracomment>panels/results</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Results</source>
   <extracomment>panels/results</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>data edited since</source>
   <extracomment>panels/results</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>stopped early</source>
   <extracomment>panels/results</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open a table, press Run, and export clusters that you can explain.</source>
   <extracomment>panels/start</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open a table…</source>
   <extracomment>panels/start</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>or drop an Excel or CSV file here, or paste cells with Ctrl+V</source>
   <extracomment>panels/start</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Examples, with simulated data</source>
   <extracomment>panels/start</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Recent files</source>
   <extracomment>panels/start</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Progress</source>
   <extracomment>panels/status</extracomment>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>{n} missing cell</source>
   <extracomment>panels/status</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} row left out</source>
   <extracomment>panels/status</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} row selected</source>
   <extracomment>panels/status</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Views</source>
   <extracomment>panels/tabs</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Something unexpected went wrong. Your work is still here; save it before you go on. The details are in {log}.</source>
   <extracomment>gui/recovery</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>FuzzyDesk did not close properly, and kept your unsaved work.</source>
   <extracomment>gui/recovery</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>If you no longer need it:</source>
   <extracomment>gui/recovery</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy the details</source>
   <extracomment>gui/recovery</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Autosave failed, so save your project yourself. {cause}</source>
   <extracomment>gui/recovery</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Recover it</source>
   <extracomment>gui/recovery</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Discard it</source>
   <extracomment>gui/recovery</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Preparing the values</source>
   <extracomment>gui/runner</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Stopping</source>
   <extracomment>gui/runner</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The results and edits in this project have not been saved. Save them first?</source>
   <extracomment>gui/saving</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Save project</source>
   <extracomment>gui/saving</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>FuzzyDesk project</source>
   <extracomment>gui/saving</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Look at the file</source>
   <extracomment>gui/sources</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pasted table</source>
   <extracomment>gui/sources</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The clipboard holds no table. Copy some cells in your spreadsheet first.</source>
   <extracomment>gui/sources</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Read again</source>
   <extracomment>gui/sources</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Measure</source>
   <extracomment>views/choose</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Which measure of each size is shown.</source>
   <extracomment>views/choose</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Try other sizes</source>
   <extracomment>views/choose</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Shows what another fuzzifier would do to these clusters.</source>
   <extracomment>views/choose</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Click a size to open it</source>
   <extracomment>views/choose</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Trying other fuzziness</source>
   <extracomment>views/choose</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use s = {fuzzifier:g}</source>
   <extracomment>views/choose</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choosing the number of clusters</source>
   <extracomment>study/run</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fuzzy VAF {vaf:.1%}</source>
   <extracomment>views/choose</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Compare with</source>
   <extracomment>views/compare</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The other two-mode algorithms, or an earlier result.</source>
   <extracomment>views/compare</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Run the comparison</source>
   <extracomment>views/compare</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Who moved?</source>
   <extracomment>views/compare</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Repeat Castillo and Trejos's experiment on this table: six algorithms look for the same number of blocks, and their fit and time are set side by side.</source>
   <extracomment>views/compare</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Click to open this result</source>
   <extracomment>views/compare</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Members: {names}.</source>
   <extracomment>study/branches</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Comparing the algorithms</source>
   <extracomment>views/compare</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The other algorithms</source>
   <extracomment>views/compare</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Name for cluster {cluster}</source>
   <extracomment>views/figure_view</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Close the details</source>
   <extracomment>views/figure_view</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rename cluster</source>
   <extracomment>views/figure_view</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Zoom out</source>
   <extracomment>views/figure_view</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Zoom in</source>
   <extracomment>views/figure_view</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show all</source>
   <extracomment>views/figure_view</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Zoom out fully</source>
   <extracomment>views/figure_view</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In resamples it is {verdict} (overlap {score:.2f}).</source>
   <extracomment>views/figure_view</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rename…</source>
   <extracomment>views/figure_view</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Map</source>
   <extracomment>views/map</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Draw a loop to select rows, scroll to zoom, Shift-drag to pan</source>
   <extracomment>views/map</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Matrix</source>
   <extracomment>views/matrix</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Values shown</source>
   <extracomment>views/matrix</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Which values colour the matrix.</source>
   <extracomment>views/matrix</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Scroll to zoom, click a block, Shift-drag to select rows</source>
   <extracomment>views/matrix</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The cluster that is described beside the profiles.</source>
   <extracomment>views/profiles</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Core membership (α)</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rows with at least this membership are core members, and the others borderline.</source>
   <extracomment>views/profiles</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Check stability</source>
   <extracomment>views/profiles</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Repeats the analysis on resamples and on shuffled copies, to see which clusters are real.</source>
   <extracomment>views/profiles</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Resampling</source>
   <extracomment>views/profiles</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Core from α = {alpha:.2f}</source>
   <extracomment>views/profiles</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cluster {cluster}</source>
   <extracomment>views/profiles</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Change α</source>
   <extracomment>views/profiles</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cut</source>
   <extracomment>views/tree</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The number of clusters at which the tree is cut; the dashed line drags too.</source>
   <extracomment>views/tree</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>c-means</source>
   <extracomment>views/tree</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>two-mode</source>
   <extracomment>views/tree</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Next node</source>
   <extracomment>views/tree</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Select each node in turn</source>
   <extracomment>views/tree</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Run fuzzy c-means with this number of clusters.</source>
   <extracomment>views/tree</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Run the two-mode partition with this number of clusters.</source>
   <extracomment>views/tree</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pass on to</source>
   <extracomment>views/tree</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Split further</source>
   <extracomment>views/tree</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Move the cut</source>
   <extracomment>views/tree</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Merge into one leaf</source>
   <extracomment>views/tree</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Unfold</source>
   <extracomment>views/tree</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fold</source>
   <extracomment>views/tree</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The table changed while “{action}” was being done. Do it again.</source>
   <extracomment>gui/workspace</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is not enough memory for this. Close other programs, or leave out some rows or columns.</source>
   <extracomment>fuzzydesk/messages</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>“{text}”</source>
   <extracomment>fuzzydesk/messages</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n} more</source>
   <extracomment>tables/cell_notes</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{most} and {last}</source>
   <extracomment>fuzzydesk/messages</extracomment>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>{n} new row was assigned, without the columns {names}, which it lacks.</source>
   <extracomment>study/assignment</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>This result has no clusters of rows. Choose another.</source>
   <extracomment>study/assignment</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The new table has no numbers under {names}. Give its columns the same names as the first table's.</source>
   <extracomment>study/assignment</extracomment>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>{n} new row was assigned.</source>
   <extracomment>study/assignment</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>The first branch differs from the second most in {columns}.</source>
   <extracomment>study/branches</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its two branches have the same means.</source>
   <extracomment>study/branches</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} ({mean} against {overall})</source>
   <extracomment>study/details</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cluster {cluster}: {size}</source>
   <extracomment>study/details</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Node at level {level}: {size}</source>
   <extracomment>study/branches</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It splits into {first} and {second}, with polarization {polarization:.2f} (1 is a clean split).</source>
   <extracomment>study/branches</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A further split, with polarization {polarization:.2f}, was not real.</source>
   <extracomment>study/branches</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A membership tells how close a row is to one cluster compared with the others. It is not a probability.</source>
   <extracomment>study/cautions</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The run was stopped early, so this is the best found by then.</source>
   <extracomment>study/cautions</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>At fuzziness {fuzzifier:g} the clusters collapsed: some merged, or everything belongs to all of them about equally. Do not use this result.</source>
   <extracomment>study/cautions</extracomment>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>The outlier {names} has taken a cluster for itself ({clusters}). Check its values.</source>
   <extracomment>study/cautions</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>The row clusters differ only in level: they are high, middle and low on everything.</source>
   <extracomment>study/cautions</extracomment>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>The row {names} is far from every cluster.</source>
   <extracomment>study/cautions</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Use automatic fuzziness</source>
   <extracomment>study/cautions</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Leave out and run again</source>
   <extracomment>study/cautions</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Remove the levels</source>
   <extracomment>study/cautions</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Run to the end</source>
   <extracomment>study/cautions</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>core</source>
   <extracomment>study/clusters</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>borderline</source>
   <extracomment>study/clusters</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>far from every cluster</source>
   <extracomment>study/clusters</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>too few values</source>
   <extracomment>study/clusters</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>left out</source>
   <extracomment>study/clusters</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The two results have no rows in common. Choose another.</source>
   <extracomment>study/comparison</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>cluster {cluster} ({most:.2f}), {status}</source>
   <extracomment>study/details</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>between {first} ({most:.2f}) and {second} ({next:.2f})</source>
   <extracomment>study/details</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Row: {place}</source>
   <extracomment>study/details</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>All of its cells are missing.</source>
   <extracomment>study/details</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Block {block}: {rows} × {columns}</source>
   <extracomment>study/details</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Columns at α = {alpha}: {names}.</source>
   <extracomment>study/details</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rows at α = {alpha}: {names}.</source>
   <extracomment>study/details</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>none</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Most typical: {names}.</source>
   <extracomment>study/details</extracomment>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>{n} member is in the core, at α = {alpha}.</source>
   <extracomment>study/details</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>High on {high}; low on {low}.</source>
   <extracomment>study/details</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Relative to each row's own level: {sentence}</source>
   <extracomment>study/details</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Value: {value}</source>
   <extracomment>study/details</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Column: {place}</source>
   <extracomment>study/details</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Membership in block {block}: {membership:.2f}</source>
   <extracomment>study/details</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In prepared units, its mean is {mean} and its standard deviation {spread}.</source>
   <extracomment>study/details</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its mean is {mean} and its standard deviation {spread}. All rows average {overall} in these columns.</source>
   <extracomment>study/details</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name}, {place}</source>
   <extracomment>study/details</extracomment>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>{n} borderline: {members}.</source>
   <extracomment>study/details</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Close to the average in every column.</source>
   <extracomment>study/details</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>High on {high}.</source>
   <extracomment>study/details</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Low on {low}.</source>
   <extracomment>study/details</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>After the preparation its mean is {mean}.</source>
   <extracomment>study/details</extracomment>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>The column {names} has no values, and takes no part.</source>
   <extracomment>study/prepare</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>The column {names} is constant: it was kept, but cannot tell rows apart.</source>
   <extracomment>study/prepare</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>The row {names} has no values, and is in no cluster.</source>
   <extracomment>study/prepare</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>The row {names} has no weight: it shaped no cluster, and joined the nearest.</source>
   <extracomment>study/prepare</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>No column is set to be analysed. Give some columns of numbers the role Analyse.</source>
   <extracomment>tables/reshaping</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Every row is left out. Bring some rows back.</source>
   <extracomment>study/prepare</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The table holds a value beyond 1e305, too large to work with. Correct it, or leave it empty.</source>
   <extracomment>study/prepare</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>After the preparation every value is the same (constant), so there is nothing to cluster. Choose another preparation, or a table whose rows differ.</source>
   <extracomment>study/prepare</extracomment>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>The row {names} is constant, and became a row of zeros.</source>
   <extracomment>study/prepare</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>The row {names} is constant, and was kept.</source>
   <extracomment>study/prepare</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Delete result</source>
   <extracomment>study/project</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Missing cells were left out of the criterion; none was imputed.</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A table of {rows} rows and {columns} columns was analysed with FuzzyDesk {version}.</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Each row was assigned to the cluster of its highest membership, and counts as a core member if that is at least {alpha}. The clusters account for {vaf:.1%} of the variance.</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Source file</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rows analysed</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Columns analysed</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Row weights</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Method</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>FuzzyDesk version</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Adaptive metric</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rows and columns were clustered together into {rows} × {columns} blocks by fuzzy two-mode partitioning (Castillo and Trejos 2009) with fuzzifier s = {fuzzifier:g} (seed {seed}).</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The partition was found by this algorithm: {name}.</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The tree was then cut or edited by hand.</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>yes</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>no</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rows were clustered by fuzzy c-means (Bezdek 1981) with K = {rows} and fuzzifier s = {fuzzifier:g}, starting from the best crisp partition found (seed {seed}).</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>To place a row with missing cells, values were borrowed from its nearest rows; means and profiles use observed cells only.</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A divisive fuzzy hierarchy (Dumitrescu 1988) was grown with fuzzifier s = {fuzzifier:g}, keeping each split with a polarization of at least {threshold:g}.</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A divisive fuzzy hierarchy (after Dumitrescu 1988) was grown by fuzzy two-way splits. Its leaves were refined together as Student-t clusters, and their number was chosen by the ICL criterion and the density valleys between them (seed {seed}).</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>By hand</source>
   <extracomment>study/record</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Searching for the best partition</source>
   <extracomment>study/run</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choosing the fuzziness</source>
   <extracomment>study/run</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fuzzy descent</source>
   <extracomment>study/run</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Growing the tree</source>
   <extracomment>study/run</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This table shows no clusters of rows: shuffled copies of it divide just as well. These are the clusters you asked for, but they may be due to chance.</source>
   <extracomment>study/run</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose the number automatically</source>
   <extracomment>study/run</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fuzzy two-mode partition</source>
   <extracomment>study/settings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Divisive fuzzy hierarchy</source>
   <extracomment>study/settings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fuzzy c-means</source>
   <extracomment>study/settings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>FuzzyDesk's search</source>
   <extracomment>study/settings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Two-mode k-means</source>
   <extracomment>study/settings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Alternating exchanges</source>
   <extracomment>study/settings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Simulated annealing</source>
   <extracomment>study/settings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fuzzy steps</source>
   <extracomment>study/settings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The paper's plain algorithm</source>
   <extracomment>study/settings</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rows and columns</source>
   <extracomment>study/settings</extracomment>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>{n} cluster</source>
   <extracomment>study/sizes</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Selection score (ICL)</source>
   <extracomment>study/sizes</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Partition coefficient</source>
   <extracomment>study/sizes</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Partition entropy</source>
   <extracomment>study/sizes</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Xie–Beni index</source>
   <extracomment>study/sizes</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fuzzy silhouette</source>
   <extracomment>study/sizes</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{rows} × {columns}</source>
   <extracomment>study/sizes</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The rows differ no more than shuffled ones would, so no clusters are recommended.</source>
   <extracomment>study/sizes</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{size} was chosen because the rows differ no more than shuffled ones would.</source>
   <extracomment>study/sizes</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{size} was chosen because more clusters add very little.</source>
   <extracomment>study/sizes</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The pattern is faint, though more than chance; {size} describes it best.</source>
   <extracomment>study/sizes</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The size, {size}, is the number of groups that gaps or dense spots set apart.</source>
   <extracomment>study/sizes</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The rows shade into each other without gaps; {size} is the smallest division with most of the gain.</source>
   <extracomment>study/sizes</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No size stands out; {size} is a small one with much of the gain, and {detailed} is more detailed.</source>
   <extracomment>study/sizes</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No size stands out; {size} has the best score.</source>
   <extracomment>study/sizes</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No clusters were found: the rows form one group, with no gap or dense spot that parts them.</source>
   <extracomment>study/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{rows} × {columns} blocks, VAF {vaf:.1%}</source>
   <extracomment>study/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The {rows} fall into {row_clusters}, and the {columns} into {column_clusters}. These blocks explain {vaf:.1%} of the variance (VAF; fuzzy VAF {fuzzy:.1%}).</source>
   <extracomment>study/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The {rows} fall into {clusters}, which explain {vaf:.1%} of the variance (VAF; fuzzy VAF {fuzzy:.1%}).</source>
   <extracomment>study/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>Tree of {n} cluster</source>
   <extracomment>study/summary</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} cluster, VAF {vaf:.1%}</source>
   <extracomment>study/summary</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>The rows form one cluster: only the columns differ, in their means. The {columns} fall into {clusters}, which explain {vaf:.1%} of the variance (VAF).</source>
   <extracomment>study/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cluster {cluster} ({rows}) stands out most.</source>
   <extracomment>study/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>{n} row is borderline, with no membership of {alpha} or more.</source>
   <extracomment>study/summary</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>This run gave no usable clusters.</source>
   <extracomment>study/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Agreement with {name} is {agreement:.2f} (adjusted Rand index: 1 is perfect, 0 is chance).</source>
   <extracomment>study/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This table shows no clusters: no grouping of its rows or columns does better than chance.</source>
   <extracomment>study/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The whole table is one block.</source>
   <extracomment>study/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Where the tree is cut, the {members} fall into {clusters}; it has {leaves} leaves.</source>
   <extracomment>study/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The clusters explain {vaf:.1%} of the variance (VAF).</source>
   <extracomment>study/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Block {block} stands out most: cluster {cluster} ({rows}) is high on {names}.</source>
   <extracomment>study/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Block {block} stands out most: cluster {cluster} ({rows}) is low on {names}.</source>
   <extracomment>study/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its mean there is {mean}, against {overall} for all rows.</source>
   <extracomment>study/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No row is borderline between clusters.</source>
   <extracomment>study/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No clusters were found among the columns.</source>
   <extracomment>study/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In the tree as you edited it, the {members} fall into {clusters}.</source>
   <extracomment>study/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The {members} fall into {clusters}, the leaves of the tree.</source>
   <extracomment>study/summary</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In {resamples} resamples, {stable} of the {count} row clusters were stable.</source>
   <extracomment>study/trust</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This many clusters explain {vaf:.1%} of the table, and {chance:.1%} of shuffled copies by chance alone (at most {most:.1%}).</source>
   <extracomment>study/trust</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The table has too few different rows to resample.</source>
   <extracomment>study/trust</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>due to chance</source>
   <extracomment>study/trust</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The check used a sample of {n} rows.</source>
   <extracomment>study/trust</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>doubtful</source>
   <extracomment>study/trust</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>unstable</source>
   <extracomment>study/trust</extracomment>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>The empty column {names} was left out.</source>
   <extracomment>tables/assembly</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Repeated column names were numbered: {names}.</source>
   <extracomment>tables/assembly</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{word} = {number}</source>
   <extracomment>tables/edits</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Text answers were turned into numbers: {pairs}.</source>
   <extracomment>tables/assembly</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The columns share one scale, so the values were used as they are.</source>
   <extracomment>tables/auto_preparation</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use the values as they are</source>
   <extracomment>tables/auto_preparation</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Standardize them</source>
   <extracomment>tables/auto_preparation</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The columns are on different scales, so each was standardized to count equally.</source>
   <extracomment>tables/auto_preparation</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Row and column levels made up {share:.0%} of the variation, so they were removed (double-centring) to show the pattern.</source>
   <extracomment>tables/auto_preparation</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{text} in cell {cell} ({name})</source>
   <extracomment>tables/cell_notes</extracomment>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>{cells} is not a number, and counts as missing.</source>
   <extracomment>tables/cell_notes</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} detection limit was read, {cell}: a value below a limit counts as half the limit, and one above it as the limit.</source>
   <extracomment>tables/cell_notes</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>The code {codes}, far outside the scale of {names}, counts as missing ({n} cell).</source>
   <extracomment>tables/cell_notes</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Restore the values</source>
   <extracomment>tables/edits</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{cell} lies beyond the header, so its column is not analysed. Check that row: a separator inside a name or a number shifts the values after it.</source>
   <extracomment>tables/cell_notes</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A column with some numbers is not analysed because most of it is text, such as {cell}.</source>
   <extracomment>tables/cell_notes</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Marks after numbers, as in {cell}, were ignored.</source>
   <extracomment>tables/cell_notes</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You declared {codes} missing in {names}.</source>
   <extracomment>tables/edits</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Answers in {names} were recoded: {pairs}.</source>
   <extracomment>tables/edits</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A column needs a name that no other has. Choose another.</source>
   <extracomment>tables/edits</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} holds no numbers. Turn its answers into numbers first, with Recode.</source>
   <extracomment>tables/reshaping</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} has negative values, so it cannot be the weight. Choose another column.</source>
   <extracomment>tables/edits</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Only one column can have this role. Select just that one.</source>
   <extracomment>tables/edits</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} cannot be read: {cause}. Close it in other programs, and check that you have permission to open it.</source>
   <extracomment>formats/book</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The file {name} was not found. Check its name and folder.</source>
   <extracomment>formats/book</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} is a folder. Choose a table file inside it.</source>
   <extracomment>formats/book</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The file is damaged, or is not a table. Open it in its own program and save it as an Excel workbook or as CSV.</source>
   <extracomment>formats/book</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} is too large: the limit is 2 GB. Save a part of the table.</source>
   <extracomment>formats/book</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A quotation mark in row {row} is not closed, so the rows after it run together. Remove it or close it, and open the file again.</source>
   <extracomment>formats/delimited</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The file is a web page or XML with no table in it. Save the table as an Excel workbook or as CSV.</source>
   <extracomment>formats/markup</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The workbook is too large: it unpacks to {megabytes} MB, far more than its size suggests. Copy the table into a new workbook, or save it as CSV.</source>
   <extracomment>formats/workbook</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The workbook is protected by a password. Open it in your spreadsheet program and save a copy without the password.</source>
   <extracomment>formats/workbook</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The file is damaged, or is not a workbook. Open it in its own program and save it again as an Excel workbook or as CSV.</source>
   <extracomment>formats/workbook</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Read as thousands</source>
   <extracomment>tables/lexicon</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Read as decimals</source>
   <extracomment>tables/lexicon</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In numbers such as {text}, the mark was read as a thousands separator.</source>
   <extracomment>tables/lexicon</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In numbers such as {text}, the mark was read as the decimal mark.</source>
   <extracomment>tables/lexicon</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Numbers were read with a decimal comma.</source>
   <extracomment>tables/lexicon</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The table is too large: it spans {rows} rows and {columns} columns, and the limit is {most_rows} rows, {most_columns} columns and {most_cells} cells. Delete any stray cells far from the table, or save a part of it.</source>
   <extracomment>tables/limits</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Role: {role}</source>
   <extracomment>tables/lookup</extracomment>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>{n} distinct value</source>
   <extracomment>tables/lookup</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Values: {present}; missing: {missing}</source>
   <extracomment>tables/lookup</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{word} ({n})</source>
   <extracomment>tables/lookup</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Commonest: {words}</source>
   <extracomment>tables/lookup</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Counted in a sample of {n} rows</source>
   <extracomment>tables/lookup</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>From {low} to {high}</source>
   <extracomment>tables/lookup</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mean {mean}, standard deviation {spread}</source>
   <extracomment>tables/lookup</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Counted as missing: {codes}</source>
   <extracomment>tables/lookup</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Give the range by its corners, as in B3:H40.</source>
   <extracomment>tables/options</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The separator must be one character, such as ; or a tab.</source>
   <extracomment>tables/options</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The decimal mark must be a point or a comma.</source>
   <extracomment>tables/options</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} is no known encoding. Try utf-8 or cp1252.</source>
   <extracomment>tables/options</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Values as they are</source>
   <extracomment>tables/preparation</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Standardize columns</source>
   <extracomment>tables/preparation</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Double-centre</source>
   <extracomment>tables/preparation</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Centre columns</source>
   <extracomment>tables/preparation</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Centre rows</source>
   <extracomment>tables/preparation</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Standardize rows</source>
   <extracomment>tables/preparation</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Scale columns to 0–1</source>
   <extracomment>tables/preparation</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Logarithm, log(1 + x)</source>
   <extracomment>tables/preparation</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Shares of each row</source>
   <extracomment>tables/preparation</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The values were used as they are.</source>
   <extracomment>tables/preparation</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Each column was standardized to mean 0 and standard deviation 1.</source>
   <extracomment>tables/preparation</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Row and column means were removed (double-centring).</source>
   <extracomment>tables/preparation</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Each column's mean was removed.</source>
   <extracomment>tables/preparation</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Each row's mean was removed.</source>
   <extracomment>tables/preparation</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Each row was standardized to mean 0 and standard deviation 1.</source>
   <extracomment>tables/preparation</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Each column was scaled to run from 0 to 1.</source>
   <extracomment>tables/preparation</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Each value x was replaced by log(1 + x).</source>
   <extracomment>tables/preparation</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Each value was divided by its row's total.</source>
   <extracomment>tables/preparation</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The preparation “{name}” needs values of 0 or more, and the table has negative ones. Choose another preparation.</source>
   <extracomment>tables/preparation</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The file is empty: it holds no data. Choose a file that has a table in it.</source>
   <extracomment>tables/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The table has no columns of numbers to analyse. Choose a table with numeric values, or check its separator and decimal mark.</source>
   <extracomment>tables/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The table comes from the sheet {name}; the file also has {others}.</source>
   <extracomment>tables/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>The table is in {area}; {n} line of titles or notes was skipped.</source>
   <extracomment>tables/reading</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>The numbers in {area} stand apart from the table, and were not read.</source>
   <extracomment>tables/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Formulas without stored values were read as empty: {cells}. Open the workbook in Excel or LibreOffice and save it, so that they are calculated.</source>
   <extracomment>tables/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>{n} row that is hidden or filtered out in the workbook was read too ({rows}).</source>
   <extracomment>tables/reading</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>The hidden column {columns} was read too.</source>
   <extracomment>tables/reading</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>The table's formulas, such as the one in {cell}, have no stored values. Open the workbook in Excel or LibreOffice and save it, so that they are calculated.</source>
   <extracomment>tables/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Read those instead</source>
   <extracomment>tables/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Leave them out</source>
   <extracomment>tables/summaries</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is no sheet named {name}. Choose one of {names}.</source>
   <extracomment>tables/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is no header, so the columns are named by their letters.</source>
   <extracomment>tables/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The header's {n} rows were joined into one.</source>
   <extracomment>tables/reading</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The table was pivoted: one row for each {rows}, and one column for each {columns}.</source>
   <extracomment>tables/reshaping</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pivot it</source>
   <extracomment>tables/reshaping</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rows and columns were swapped.</source>
   <extracomment>tables/reshaping</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose three different columns.</source>
   <extracomment>tables/reshaping</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pairs that did not occur count as 0.</source>
   <extracomment>tables/reshaping</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This looks like long data, with one value on each line.</source>
   <extracomment>tables/reshaping</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Columns that were not analysed are gone until you undo: {names}.</source>
   <extracomment>tables/reshaping</extracomment>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>{n} cell had several values, which were added.</source>
   <extracomment>tables/reshaping</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} cell had several values, which were averaged.</source>
   <extracomment>tables/reshaping</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Analyse it</source>
   <extracomment>tables/roles</extracomment>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>{names} holds text or dates, and is carried along but not analysed.</source>
   <extracomment>tables/roles</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>{name} looks like an ID or a code, so it is not analysed.</source>
   <extracomment>tables/roles</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rows are named by {names}.</source>
   <extracomment>tables/roles</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No column names the rows, so they are numbered.</source>
   <extracomment>tables/roles</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} is kept as a known group, to compare with the clusters.</source>
   <extracomment>tables/roles</extracomment>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>Row {rows} holds totals of the other rows, and was left out.</source>
   <extracomment>tables/summaries</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>Row {rows} is named as a total but is not the sum of other rows, so it is analysed.</source>
   <extracomment>tables/summaries</extracomment>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>{name} is the total of other columns, so it is not analysed.</source>
   <extracomment>tables/summaries</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Keep totals</source>
   <extracomment>tables/summaries</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Analyse</source>
   <extracomment>tables/table</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Label</source>
   <extracomment>tables/table</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Known group</source>
   <extracomment>tables/table</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Weight</source>
   <extracomment>tables/table</extracomment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ignore</source>
   <extracomment>tables/table</extracomment>
   <translation type="unfinished" />
  </message>
 </context>
</TS>
