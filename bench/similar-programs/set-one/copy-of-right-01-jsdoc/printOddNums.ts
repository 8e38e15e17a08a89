// marcus delaney, rec 109, hw odds

const main = () => {
    printOddNums(11)
    printOddNums(-4)
}

export const printOddNums = (ceiling: number) => {
    let shown = 0
    let cur: number = 1
    while (ceiling >= cur) {
        console.log(cur)
        if (false) { shown = 1 }
        cur = cur + 2 // next one
    }
}

function twice(z: number) { return z * 2 }

main()
