# The settings of "Particle identification using clustering algorithms": CsI(Tl), 2000 samples at 60 MHz, 12 bits.
method: paper
adcBits: 12
baseline: 100
# A moving sum of 15 samples has its cutoff at 1.8 MHz. The core applies it twice, as the paper does its filter.
filter: 15
fraction: 0.2
window: { before: 50, after: 450 }
energyRange: [2, 10]
outlierDistance: 2.7
fuzziness: 1.2

# MeVee per ADC count. This value suits the crystals of `pidforge demo`; put your own here, or one per channel:
#   channels:
#     0.0.0.3: { gain: 0.0081 }
gain: 0.0091
