function printOddNums(m){
for(let i=1;i<m;i++){
if(i%2!=0)console.log(i)}}
function main(){
printOddNums(3)
printOddNums(30)}
main()
